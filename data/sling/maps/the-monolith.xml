<level title="The Monolith" order="12" difficulty="hard" arsenal="6" light="afterglow"
       about="Everything, and then the thing that sent it.">
  <place template="pillar" count="3" bearing="60" spread="360" distance="14"/>
  <place template="keg" count="6" bearing="0" spread="360" distance="24"/>
  <wave>
    <group template="roller-3" count="4" spread="30" bearing="0"/>
    <group template="hopper-2" count="9" spread="38" bearing="120" delay="5"/>
    <group template="darter-2" count="8" spread="32" bearing="240" delay="11"/>
  </wave>
  <wave>
    <group template="warden" bearing="180"/>
    <group template="tumbler-3" count="3" spread="24" bearing="0" delay="5"/>
    <group template="roller-2" count="8" spread="34" bearing="90" delay="14"/>
  </wave>
  <wave>
    <group template="drum-3" count="3" spread="28" bearing="-60"/>
    <group template="darter-3" count="6" spread="28" bearing="60" delay="6"/>
    <group template="hopper-3" count="5" spread="30" bearing="180" delay="13"/>
  </wave>
  <wave>
    <group template="monolith" bearing="0"/>
    <group template="roller-3" count="3" spread="26" bearing="120" delay="12"/>
    <group template="tumbler-2" count="8" spread="36" bearing="240" delay="26"/>
  </wave>
</level>
