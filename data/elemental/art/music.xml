<?xml version="1.0" encoding="UTF-8"?>
<!-- The music takes the key of the element in use. -->
<music>
  <earth key="D" scale="minor" wave="saw" tempo="100"/>
  <water key="A" scale="dorian" wave="sine" tempo="100"/>
  <air key="G" scale="major" wave="triangle" tempo="100"/>
</music>
