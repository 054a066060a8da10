<level title="The Monolith" order="12" difficulty="hard" arsenal="6" light="afterglow"
       about="Everything, and then the thing that sent it.">
  <place template="pillar" count="3" bearing="60" spread="360" distance="14"/>
  <place template="keg" count="6" bearing="0" spread="360" distance="24"/>
  <wave>
    <group template="roller-3" count="4" spread="30" bearing="0"/>
    <group template="hopper-2" count="10" spread="42" bearing="120" delay="8"/>
    <group template="darter-2" count="9" spread="36" bearing="240" delay="15"/>
  </wave>
  <wave>
    <group template="warden" bearing="180"/>
    <group template="tumbler-3" count="5" spread="40" bearing="0" delay="4"/>
    <group template="roller-2" count="13" spread="55" bearing="90" delay="10"/>
  </wave>
  <wave>
    <group template="drum-3" count="5" spread="47" bearing="-60"/>
    <group template="darter-3" count="10" spread="47" bearing="60" delay="4"/>
    <group template="hopper-3" count="8" spread="48" bearing="180" delay="10"/>
  </wave>
  <wave>
    <group template="monolith" bearing="0"/>
    <group template="roller-3" count="5" spread="43" bearing="120" delay="9"/>
    <group template="tumbler-2" count="13" spread="58" bearing="240" delay="20"/>
  </wave>
</level>
