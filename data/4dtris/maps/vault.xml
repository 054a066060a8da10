<?xml version="1.0" encoding="UTF-8"?>
<level title="Vault" difficulty="hard" order="8"
       about="A 4×4×4 well and all seven pieces of four cells.">
  <well x="4" y="4" z="4" depth="9"/>
  <pieces set="four"/>
  <fall speed="2" speed-up="1000"/>
  <goal marathon="20" sprint="2"/>
</level>
