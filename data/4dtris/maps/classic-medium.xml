<?xml version="1.0" encoding="UTF-8"?>
<level title="Classic Medium" difficulty="medium" order="5" rules="classic"
       about="More of the awkward pieces, for twice the points.">
  <well x="2" y="2" z="2" depth="12"/>
  <pieces set="classic"/>
</level>
