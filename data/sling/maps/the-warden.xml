<level title="The Warden" order="4" difficulty="easy" arsenal="3"
       about="It circles the tower and throws. Shoot down what it throws.">
  <place template="keg" count="5" bearing="0" spread="360" distance="20"/>
  <wave>
    <group template="tumbler" count="6" spread="24" bearing="0"/>
    <group template="darter" count="4" spread="14" bearing="70" delay="7"/>
  </wave>
  <wave>
    <group template="roller-2" count="4" spread="22" bearing="-90"/>
    <group template="hopper" count="6" spread="24" bearing="150" delay="7"/>
  </wave>
  <wave>
    <group template="warden" bearing="0"/>
    <group template="roller" count="6" spread="24" bearing="90" delay="12"/>
  </wave>
</level>
