<level title="Crossfire" order="10" difficulty="hard" arsenal="6" light="afterglow"
       about="Both sides at once. Watch the radar.">
  <place template="pillar" count="4" bearing="45" spread="360" distance="15"/>
  <place template="keg" count="4" bearing="0" spread="360" distance="26"/>
  <wave>
    <group template="roller-2" count="6" spread="26" bearing="90"/>
    <group template="roller-2" count="6" spread="26" bearing="-90" delay="2"/>
  </wave>
  <wave>
    <group template="hopper-2" count="7" spread="30" bearing="0"/>
    <group template="tumbler-2" count="7" spread="32" bearing="180" delay="1"/>
    <group template="darter" count="10" spread="32" bearing="90" delay="12"/>
  </wave>
  <wave>
    <group template="drum-3" count="2" spread="18" bearing="45"/>
    <group template="darter-3" count="4" spread="20" bearing="225" delay="4"/>
    <group template="roller-2" count="8" spread="34" bearing="135" delay="10"/>
  </wave>
  <wave>
    <group template="tumbler-3" count="3" spread="24" bearing="90"/>
    <group template="roller-3" count="3" spread="24" bearing="-90" delay="2"/>
    <group template="hopper-2" count="8" spread="34" bearing="0" delay="12"/>
    <group template="darter-2" count="7" spread="28" bearing="180" delay="18"/>
  </wave>
</level>
