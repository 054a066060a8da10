<level title="The Hive" order="8" difficulty="medium" arsenal="5" light="twilight"
       about="A mother of darters, who breaks into more.">
  <place template="keg" count="6" bearing="30" spread="360" distance="22"/>
  <wave>
    <group template="darter-2" count="6" spread="24" bearing="0"/>
    <group template="hopper" count="9" spread="32" bearing="110" delay="6"/>
  </wave>
  <wave>
    <group template="roller-2" count="7" spread="30" bearing="-80"/>
    <group template="drum-2" count="3" spread="20" bearing="60" delay="5"/>
    <group template="darter" count="10" spread="32" bearing="180" delay="12"/>
  </wave>
  <wave>
    <group template="hive" bearing="0"/>
    <group template="tumbler-2" count="5" spread="24" bearing="120" delay="10"/>
    <group template="hopper-2" count="5" spread="24" bearing="-120" delay="22"/>
  </wave>
</level>
