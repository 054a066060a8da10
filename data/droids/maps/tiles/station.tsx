<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="station" tilewidth="64" tileheight="80" tilecount="17" columns="17">
 <image source="station.png" width="1088" height="80"/>
 <tile id="0">
  <properties>
   <property name="station" value="floor"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="station" value="lamp"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="height" type="float" value="1"/>
   <property name="station" value="wall"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="height" type="float" value="0.25"/>
   <property name="station" value="wall"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="height" type="float" value="1.5"/>
   <property name="station" value="wall"/>
  </properties>
 </tile>
 <tile id="5" type="cracked"/>
 <tile id="6" type="barrel"/>
 <tile id="7" type="door">
  <properties>
   <property name="lock" value="A"/>
  </properties>
 </tile>
 <tile id="8" type="door">
  <properties>
   <property name="lock" value="B"/>
  </properties>
 </tile>
 <tile id="9" type="door">
  <properties>
   <property name="lock" value="C"/>
  </properties>
 </tile>
 <tile id="10" type="key">
  <properties>
   <property name="lock" value="A"/>
  </properties>
 </tile>
 <tile id="11" type="key">
  <properties>
   <property name="lock" value="B"/>
  </properties>
 </tile>
 <tile id="12" type="key">
  <properties>
   <property name="lock" value="C"/>
  </properties>
 </tile>
 <tile id="13" type="repair"/>
 <tile id="14" type="scatter"/>
 <tile id="15" type="rail"/>
 <tile id="16" type="exit"/>
</tileset>
