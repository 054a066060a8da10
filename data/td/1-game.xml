<?xml version="1.0" encoding="UTF-8"?>
<!-- Rules files load in name order, and the digits put these before a mod's. See docs/modding.md. -->
<rules>
  <game difficulty="beginner" refund="75" waves-at-once="4"/>
  <score bounty="10" wave="1000" life="2500" worth="2" two-stars="50" three-stars="100"/>

  <difficulty id="beginner" waves="standard" count="20" money="360" lives="20">
    <health start="100" step="16" curve="0.8"/>
  </difficulty>
  <difficulty id="intermediate" waves="standard" count="30" money="360" lives="20">
    <health start="120" step="28" curve="1.5"/>
  </difficulty>
  <difficulty id="advanced" waves="standard" count="40" money="480" lives="20">
    <health start="120" step="28" curve="1.5"/>
  </difficulty>
</rules>
