<level title="Powder Kegs" order="2" difficulty="easy" arsenal="2"
       about="White kegs burst at a touch. Wait for company.">
  <place template="keg" count="8" bearing="0" spread="360" distance="24"/>
  <wave>
    <group template="roller" count="6" spread="22" bearing="0"/>
    <group template="hopper" count="3" spread="14" bearing="50" delay="6"/>
  </wave>
  <wave>
    <group template="tumbler" count="5" spread="20" bearing="-70"/>
    <group template="hopper" count="5" spread="20" bearing="20" delay="7"/>
  </wave>
  <wave>
    <group template="roller" count="7" spread="26" bearing="110"/>
    <group template="tumbler" count="5" spread="20" bearing="-110" delay="7"/>
    <group template="hopper" count="4" spread="16" bearing="0" delay="14"/>
  </wave>
</level>
