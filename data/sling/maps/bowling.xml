<level title="Bowling" order="7" difficulty="medium" arsenal="5" light="twilight"
       about="They come in ranks. Roll a cylinder down the lane.">
  <wave>
    <group template="tumbler" count="5" spread="19" bearing="0"/>
    <group template="tumbler" count="5" spread="19" bearing="0" delay="3"/>
    <group template="tumbler" count="5" spread="19" bearing="0" delay="6"/>
  </wave>
  <wave>
    <group template="roller-2" count="5" spread="20" bearing="100"/>
    <group template="roller-2" count="5" spread="20" bearing="100" delay="3"/>
    <group template="roller" count="6" spread="19" bearing="100" delay="6"/>
    <group template="darter" count="8" spread="27" bearing="0" delay="11"/>
  </wave>
  <wave>
    <group template="drum" count="5" spread="28" bearing="-120"/>
    <group template="drum" count="5" spread="28" bearing="-120" delay="4"/>
    <group template="tumbler-2" count="5" spread="22" bearing="-120" delay="8"/>
    <group template="hopper-2" count="6" spread="26" bearing="30" delay="12"/>
  </wave>
  <wave>
    <group template="tumbler-3" count="3" spread="21" bearing="180"/>
    <group template="roller-2" count="6" spread="24" bearing="180" delay="4"/>
    <group template="roller" count="12" spread="40" bearing="60" delay="9"/>
    <group template="darter-2" count="6" spread="24" bearing="-60" delay="15"/>
  </wave>
</level>
