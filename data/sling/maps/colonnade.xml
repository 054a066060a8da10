<level title="Colonnade" order="6" difficulty="medium" arsenal="4" light="twilight"
       about="Bank your shots off the pillars.">
  <place template="pillar" count="10" bearing="0" spread="360" distance="19"/>
  <wave>
    <group template="roller" count="9" spread="32" bearing="0"/>
    <group template="tumbler-2" count="3" spread="18" bearing="90" delay="6"/>
  </wave>
  <wave>
    <group template="hopper-2" count="5" spread="24" bearing="180"/>
    <group template="roller-2" count="5" spread="24" bearing="-90" delay="8"/>
  </wave>
  <wave>
    <group template="drum-2" count="3" spread="20" bearing="45"/>
    <group template="darter" count="9" spread="30" bearing="-45" delay="6"/>
    <group template="tumbler" count="8" spread="30" bearing="150" delay="13"/>
  </wave>
  <wave>
    <group template="roller-3" count="2" spread="18" bearing="0"/>
    <group template="hopper" count="9" spread="32" bearing="100" delay="5"/>
    <group template="roller-2" count="5" spread="24" bearing="220" delay="12"/>
  </wave>
</level>
