<?xml version="1.0" encoding="UTF-8"?>
<!-- The three elements that fire heats and cools. docs/elemental.md explains each number. -->
<elements>
  <element id="earth" hottest="1300" coldest="-120">
    <stream speed="24" spread="0.035" cost="24" wound="0.345" push="0.06"/>
    <area cost="40" radius="6.5" drain="8"/>
  </element>
  <element id="water" hottest="220" coldest="-80">
    <stream speed="27" spread="0.025" cost="22" wound="0.36" push="0.12"/>
    <area cost="40" radius="6.5" drain="6.5"/>
  </element>
  <element id="air" hottest="900" coldest="-120">
    <stream speed="34" spread="0.05" cost="20" wound="0.46" push="0.35"/>
    <area cost="40" radius="7" drain="5.5"/>
  </element>
</elements>
