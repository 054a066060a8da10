<?xml version="1.0" encoding="UTF-8"?>
<level title="Classic Hard" difficulty="hard" order="6" rules="classic"
       about="Few easy pieces, for four times the points.">
  <well x="2" y="2" z="2" depth="12"/>
  <pieces set="classic"/>
</level>
