<level title="Avalanche" order="11" difficulty="hard" arsenal="6" light="afterglow"
       about="The heaviest of everything.">
  <place template="keg" count="10" bearing="0" spread="360" distance="27"/>
  <wave>
    <group template="tumbler-3" count="3" spread="24" bearing="0"/>
    <group template="roller" count="12" spread="40" bearing="70" delay="5"/>
  </wave>
  <wave>
    <group template="drum-3" count="3" spread="26" bearing="-100"/>
    <group template="hopper-3" count="4" spread="26" bearing="30" delay="6"/>
    <group template="darter-2" count="8" spread="32" bearing="160" delay="12"/>
  </wave>
  <wave>
    <group template="roller-3" count="5" spread="36" bearing="180"/>
    <group template="tumbler-2" count="8" spread="36" bearing="60" delay="6"/>
    <group template="darter-3" count="5" spread="24" bearing="-60" delay="14"/>
  </wave>
  <wave>
    <group template="drum-3" count="3" spread="28" bearing="0"/>
    <group template="tumbler-3" count="4" spread="30" bearing="120" delay="4"/>
    <group template="hopper-3" count="5" spread="30" bearing="240" delay="11"/>
    <group template="roller-2" count="9" spread="38" bearing="60" delay="20"/>
  </wave>
</level>
