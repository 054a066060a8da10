<?xml version="1.0" encoding="UTF-8"?>
<level title="Abyss" difficulty="hard" order="9"
       about="A 5×5×5 well and all 27 pieces of five cells.">
  <well x="5" y="5" z="5" depth="9"/>
  <pieces set="five"/>
  <fall speed="2" speed-up="1000"/>
  <goal marathon="10" sprint="1"/>
</level>
