<level title="Undertow" order="9" difficulty="hard" arsenal="6" light="afterglow"
       about="Wide fronts. Gather them with the vortex.">
  <wave>
    <group template="roller" count="14" spread="70" bearing="0"/>
    <group template="tumbler-2" count="5" spread="30" bearing="120" delay="6"/>
  </wave>
  <wave>
    <group template="hopper-2" count="9" spread="50" bearing="-90"/>
    <group template="roller-2" count="8" spread="44" bearing="60" delay="8"/>
  </wave>
  <wave>
    <group template="tumbler-2" count="8" spread="48" bearing="180"/>
    <group template="darter-2" count="8" spread="40" bearing="0" delay="8"/>
    <group template="drum-2" count="4" spread="30" bearing="90" delay="12"/>
  </wave>
  <wave>
    <group template="roller-3" count="4" spread="36" bearing="-45"/>
    <group template="hopper-3" count="3" spread="24" bearing="90" delay="7"/>
    <group template="darter" count="14" spread="60" bearing="200" delay="14"/>
  </wave>
</level>
