<level title="Heavy Going" order="3" difficulty="easy" arsenal="3"
       about="Bigger shapes, and a pyramid to crack them.">
  <wave>
    <group template="roller-2" count="2" spread="14" bearing="0"/>
    <group template="roller" count="5" spread="20" bearing="40" delay="4"/>
  </wave>
  <wave>
    <group template="drum" count="3" spread="18" bearing="-60"/>
    <group template="hopper" count="6" spread="24" bearing="30" delay="6"/>
  </wave>
  <wave>
    <group template="tumbler-2" count="3" spread="18" bearing="130"/>
    <group template="roller" count="7" spread="26" bearing="60" delay="5"/>
    <group template="roller-2" count="3" spread="16" bearing="-40" delay="13"/>
  </wave>
</level>
