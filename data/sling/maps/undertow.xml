<level title="Undertow" order="9" difficulty="hard" arsenal="6" light="afterglow"
       about="Wide fronts. Gather them with the vortex.">
  <wave>
    <group template="roller" count="20" spread="100" bearing="0"/>
    <group template="tumbler-2" count="7" spread="42" bearing="120" delay="4"/>
  </wave>
  <wave>
    <group template="hopper-2" count="13" spread="72" bearing="-90"/>
    <group template="roller-2" count="12" spread="66" bearing="60" delay="6"/>
  </wave>
  <wave>
    <group template="tumbler-2" count="12" spread="72" bearing="180"/>
    <group template="darter-2" count="12" spread="60" bearing="0" delay="6"/>
    <group template="drum-2" count="6" spread="45" bearing="90" delay="9"/>
  </wave>
  <wave>
    <group template="roller-3" count="6" spread="54" bearing="-45"/>
    <group template="hopper-3" count="4" spread="32" bearing="90" delay="5"/>
    <group template="darter" count="20" spread="86" bearing="200" delay="10"/>
  </wave>
</level>
