<?xml version="1.0" encoding="UTF-8"?>
<!-- Rules files load in name order, and the digits put these before a mod's. See docs/modding.md. -->
<rules>
  <game difficulty="beginner" refund="75" waves-at-once="4"/>
  <score bounty="10" wave="1000" life="2500" worth="2" two-stars="50" three-stars="100"/>

  <difficulty id="beginner" waves="standard" count="20" money="450" lives="20">
    <health start="100" step="20" curve="3"/>
  </difficulty>
  <difficulty id="intermediate" waves="standard" count="30" money="450" lives="20">
    <health start="120" step="34" curve="4.4"/>
  </difficulty>
  <difficulty id="advanced" waves="standard" count="40" money="600" lives="20">
    <health start="110" step="28" curve="3.2"/>
  </difficulty>
</rules>
