<level title="The Hive" order="8" difficulty="medium" arsenal="5" light="twilight"
       about="A mother of darters, who breaks into more.">
  <place template="keg" count="6" bearing="30" spread="360" distance="22"/>
  <wave>
    <group template="darter-2" count="8" spread="32" bearing="0"/>
    <group template="hopper" count="12" spread="43" bearing="110" delay="6"/>
  </wave>
  <wave>
    <group template="roller-2" count="10" spread="43" bearing="-80"/>
    <group template="drum-2" count="4" spread="27" bearing="60" delay="5"/>
    <group template="darter" count="14" spread="45" bearing="180" delay="12"/>
  </wave>
  <wave>
    <group template="hive" bearing="0"/>
    <group template="tumbler-2" count="7" spread="34" bearing="120" delay="10"/>
    <group template="hopper-2" count="7" spread="34" bearing="-120" delay="22"/>
  </wave>
</level>
