<level title="Swarm" order="5" difficulty="medium" arsenal="4" light="twilight"
       about="Small, quick and many. The octahedron splits to meet them.">
  <wave>
    <group template="darter" count="9" spread="29" bearing="0"/>
    <group template="hopper" count="8" spread="30" bearing="-70" delay="7"/>
  </wave>
  <wave>
    <group template="darter" count="10" spread="33" bearing="120"/>
    <group template="roller" count="10" spread="36" bearing="200" delay="6"/>
    <group template="darter-2" count="3" spread="14" bearing="60" delay="14"/>
  </wave>
  <wave>
    <group template="hopper-2" count="6" spread="29" bearing="0"/>
    <group template="darter" count="12" spread="38" bearing="-100" delay="7"/>
    <group template="roller" count="12" spread="41" bearing="100" delay="13"/>
  </wave>
</level>
