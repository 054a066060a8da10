<?xml version="1.0" encoding="UTF-8"?>
<level title="Lesson 2: Solid" difficulty="easy" order="2"
       about="Three dimensions: each level is now a square.">
  <well x="3" z="3" depth="8"/>
  <pieces set="small"/>
  <fall speed="1"/>
  <goal marathon="3" sprint="5"/>
  <look>
    <lesson until="slide">A level was a row. Now it is a square, so {away} and {nearer} slide too.</lesson>
    <lesson until="turn">{tip-side} and {tip-front} tip a piece into the next level. {spin} spins it within its own.</lesson>
    <lesson until="orbit">Drag the well, or hold {orbit-left} or {orbit-right}, to look round it. The controls follow.</lesson>
    <lesson until="clear">Try to fill a level by watching only the slices. Dots are the cells still empty.</lesson>
    <lesson>A red cross is a hole: an empty cell with something above it. Clear three levels to finish.</lesson>
  </look>
</level>
