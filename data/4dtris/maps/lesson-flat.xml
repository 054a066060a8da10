<?xml version="1.0" encoding="UTF-8"?>
<level title="Lesson 1: Flat" difficulty="easy" order="1"
       about="The game you know, and a new way to read it.">
  <well x="5" depth="8"/>
  <pieces set="small"/>
  <fall speed="1"/>
  <goal marathon="3" sprint="5"/>
  <look>
    <lesson until="slide">Slide the piece with {left} and {right}. The white outline shows where it will land.</lesson>
    <lesson until="land">Drop it with {drop}.</lesson>
    <lesson until="turn">Turn a piece with {tip-side}. Each card on the right shows what its turn would do.</lesson>
    <lesson until="clear">Fill a whole level to clear it. The slices show the same well, one level at a time.</lesson>
    <lesson>Each level has its own colour. Clear three to finish.</lesson>
  </look>
</level>
