<?xml version="1.0" encoding="UTF-8"?>
<level title="Classic" difficulty="easy" order="4" rules="classic"
       about="The original: a 2×2×2 well, where pieces only turn.">
  <well x="2" y="2" z="2" depth="12"/>
  <pieces set="classic"/>
</level>
