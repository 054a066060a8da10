<level title="Crossfire" order="10" difficulty="hard" arsenal="6" light="afterglow"
       about="Both sides at once. Watch the radar.">
  <place template="pillar" count="4" bearing="45" spread="360" distance="15"/>
  <place template="keg" count="4" bearing="0" spread="360" distance="26"/>
  <wave>
    <group template="roller-2" count="9" spread="39" bearing="90"/>
    <group template="roller-2" count="9" spread="39" bearing="-90" delay="2"/>
  </wave>
  <wave>
    <group template="hopper-2" count="11" spread="47" bearing="0"/>
    <group template="tumbler-2" count="11" spread="50" bearing="180" delay="1"/>
    <group template="darter" count="15" spread="48" bearing="90" delay="9"/>
  </wave>
  <wave>
    <group template="drum-3" count="3" spread="27" bearing="45"/>
    <group template="darter-3" count="6" spread="30" bearing="225" delay="3"/>
    <group template="roller-2" count="12" spread="51" bearing="135" delay="8"/>
  </wave>
  <wave>
    <group template="tumbler-3" count="5" spread="40" bearing="90"/>
    <group template="roller-3" count="5" spread="40" bearing="-90" delay="2"/>
    <group template="hopper-2" count="12" spread="51" bearing="0" delay="9"/>
    <group template="darter-2" count="11" spread="44" bearing="180" delay="14"/>
  </wave>
</level>
