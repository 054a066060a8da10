<level title="First Light" order="1" difficulty="easy" arsenal="2" teaches="true"
       about="Learn the sling on a few slow shapes.">
  <!-- It pays for a first upgrade, so that the shop can be taught. -->
  <template id="rich-roller" extends="roller">
    <foe coins="20"/>
  </template>
  <wave>
    <group template="rich-roller" bearing="0"/>
  </wave>
  <wave>
    <group template="roller" count="4" spread="16" bearing="25"/>
    <group template="roller" count="3" spread="12" bearing="-25" delay="7"/>
  </wave>
  <wave>
    <group template="tumbler" count="4" spread="16" bearing="70"/>
    <group template="roller" count="5" spread="18" bearing="-20" delay="8"/>
  </wave>
  <wave>
    <group template="roller" count="6" spread="22" bearing="160"/>
    <group template="tumbler" count="4" spread="16" bearing="20" delay="10"/>
  </wave>
</level>
