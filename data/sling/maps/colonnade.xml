<level title="Colonnade" order="6" difficulty="medium" arsenal="4" light="twilight"
       about="Bank your shots off the pillars.">
  <place template="pillar" count="10" bearing="0" spread="360" distance="19"/>
  <wave>
    <group template="roller" count="11" spread="39" bearing="0"/>
    <group template="tumbler-2" count="4" spread="24" bearing="90" delay="6"/>
  </wave>
  <wave>
    <group template="hopper-2" count="6" spread="29" bearing="180"/>
    <group template="roller-2" count="6" spread="29" bearing="-90" delay="8"/>
  </wave>
  <wave>
    <group template="drum-2" count="4" spread="27" bearing="45"/>
    <group template="darter" count="11" spread="37" bearing="-45" delay="6"/>
    <group template="tumbler" count="10" spread="38" bearing="150" delay="13"/>
  </wave>
  <wave>
    <group template="roller-3" count="2" spread="18" bearing="0"/>
    <group template="hopper" count="11" spread="39" bearing="100" delay="5"/>
    <group template="roller-2" count="6" spread="29" bearing="220" delay="12"/>
  </wave>
</level>
