<level title="Avalanche" order="11" difficulty="hard" arsenal="6" light="afterglow"
       about="The heaviest of everything.">
  <place template="keg" count="10" bearing="0" spread="360" distance="27"/>
  <wave>
    <group template="tumbler-3" count="5" spread="40" bearing="0"/>
    <group template="roller" count="19" spread="63" bearing="70" delay="4"/>
  </wave>
  <wave>
    <group template="drum-3" count="5" spread="43" bearing="-100"/>
    <group template="hopper-3" count="6" spread="39" bearing="30" delay="4"/>
    <group template="darter-2" count="13" spread="52" bearing="160" delay="9"/>
  </wave>
  <wave>
    <group template="roller-3" count="8" spread="58" bearing="180"/>
    <group template="tumbler-2" count="13" spread="58" bearing="60" delay="4"/>
    <group template="darter-3" count="8" spread="38" bearing="-60" delay="10"/>
  </wave>
  <wave>
    <group template="drum-3" count="5" spread="47" bearing="0"/>
    <group template="tumbler-3" count="6" spread="45" bearing="120" delay="3"/>
    <group template="hopper-3" count="8" spread="48" bearing="240" delay="8"/>
    <group template="roller-2" count="14" spread="59" bearing="60" delay="15"/>
  </wave>
</level>
