<?xml version="1.0" encoding="UTF-8"?>
<!-- In rows of four, as the build panel shows them: beam, blast, field, support. -->
<rules>
  <tower id="laser" name="Laser" help="Cheap and quick. Strips shields, but armour blunts it.">
    <level cost="100" range="2.6" reload="0.25"><beam/><damage amount="11"/></level>
    <level cost="90" range="2.8" reload="0.25"><beam/><damage amount="21"/></level>
    <level cost="160" range="3" reload="0.25"><beam/><damage amount="37"/></level>
    <level cost="260" range="3.2" reload="0.25"><beam/><damage amount="65"/></level>
    <level cost="420" range="3.4" reload="0.25"><beam/><damage amount="105"/></level>
    <special name="Prism" help="Splits into three beams" cost="900" range="3.5" reload="0.25">
      <beam targets="3"/><damage amount="92"/>
    </special>
    <special name="Focus" help="Burns hotter on one target" cost="1000" range="3.7" reload="0.25">
      <beam ramp="200"/><damage amount="135"/>
    </special>
    <look>
      <base color="cyan">
        <ngon count="3" radius="1.15" angle="-90" fill="0.16" glow="0.45"/>
        <circle radius="0.3" fill="0.5"/>
      </base>
      <turret>
        <line points="0,0 0.95,0" color="white"/>
      </turret>
      <special>
        <line points="0,0 1,0" color="white"/>
        <line points="0,0 0.75,0.6" color="white"/>
        <line points="0,0 0.75,-0.6" color="white"/>
      </special>
      <special>
        <line points="0,0 1.15,0" color="white"/>
        <arc radius="0.75" angle="-50" sweep="100" color="white"/>
      </special>
      <sound>
        <tone wave="saw" pitch="1500" end-pitch="520" seconds="0.07" volume="0.1"/>
        <tone wave="sine" pitch="2200" end-pitch="900" seconds="0.05" volume="0.08"/>
      </sound>
    </look>
  </tower>

  <tower id="missile" name="Missile" help="Homes, splashes and cracks armour. Poor on shields and the nimble.">
    <against enemy="wasp" percent="50"/>
    <against enemy="dart" percent="60"/>
    <against enemy="flicker" percent="60"/>
    <level cost="120" range="3.2" reload="1.4"><missile speed="7" splash="0.8"/><damage amount="44" pierces="true"/></level>
    <level cost="110" range="3.4" reload="1.4"><missile speed="7.5" splash="0.85"/><damage amount="85" pierces="true"/></level>
    <level cost="190" range="3.6" reload="1.4"><missile speed="8" splash="0.9"/><damage amount="150" pierces="true"/></level>
    <level cost="310" range="3.8" reload="1.4"><missile speed="8.5" splash="0.95"/><damage amount="255" pierces="true"/></level>
    <level cost="500" range="4" reload="1.4"><missile speed="9" splash="1"/><damage amount="420" pierces="true"/></level>
    <special name="Salvo" help="Fires at four targets at once" cost="1150" range="4.1" reload="1.4">
      <missile speed="9" splash="0.6" targets="4"/><damage amount="320" pierces="true"/>
    </special>
    <special name="Reaper" help="Finishes off the wounded" cost="1100" range="4.3" reload="1.4">
      <missile speed="10" splash="1"/><damage amount="640" pierces="true"/><finish percent="15"/>
    </special>
    <look>
      <base color="orange">
        <ngon count="4" radius="1.1" angle="45" fill="0.16" glow="0.45"/>
        <circle radius="0.3" fill="0.5"/>
      </base>
      <turret>
        <line points="0,-0.22 0.9,-0.22" color="white"/>
        <line points="0,0.22 0.9,0.22" color="white"/>
      </turret>
      <special>
        <line points="0.1,-0.54 0.7,-0.54" color="white"/>
        <line points="0.1,-0.18 0.95,-0.18" color="white"/>
        <line points="0.1,0.18 0.95,0.18" color="white"/>
        <line points="0.1,0.54 0.7,0.54" color="white"/>
      </special>
      <special>
        <polygon points="1.1,0 0.4,0.35 -0.3,0.35 -0.3,-0.35 0.4,-0.35" color="white" fill="0.3"/>
      </special>
      <sound>
        <tone wave="noise" pitch="900" end-pitch="3200" seconds="0.22" volume="0.2" attack="0.03"/>
        <tone wave="triangle" pitch="150" end-pitch="70" seconds="0.1" volume="0.25"/>
      </sound>
    </look>
  </tower>

  <tower id="stasis" name="Stasis" help="Slows everything near it, so that other towers get longer.">
    <level cost="140" range="2" reload="0.8"><pulse/><damage amount="4"/><slow percent="30" seconds="1.2"/></level>
    <level cost="130" range="2.1" reload="0.8"><pulse/><damage amount="7"/><slow percent="35" seconds="1.2"/></level>
    <level cost="220" range="2.3" reload="0.8"><pulse/><damage amount="12"/><slow percent="40" seconds="1.2"/></level>
    <level cost="360" range="2.5" reload="0.8"><pulse/><damage amount="20"/><slow percent="45" seconds="1.2"/></level>
    <level cost="590" range="2.6" reload="0.8"><pulse/><damage amount="34"/><slow percent="50" seconds="1.2"/></level>
    <special name="Brittle" help="The chilled take more damage" cost="1100" range="2.7" reload="0.8">
      <pulse/><damage amount="45"/><slow percent="55" seconds="1.2"/><mark percent="20" seconds="1.2"/>
    </special>
    <special name="Hailstorm" help="Lobs a lasting chill from afar" cost="1000" range="5.5" reload="1.2">
      <shell seconds="0.5" splash="1.8"/><damage amount="90"/><slow percent="55" seconds="3.5"/>
    </special>
    <look>
      <base color="violet">
        <ngon count="6" radius="1" angle="30" fill="0.16" glow="0.45"/>
      </base>
      <turret>
        <star count="4" radius="0.55" inner-radius="0.2" fill="0.6"/>
      </turret>
      <special>
        <star count="6" radius="0.8" inner-radius="0.2" fill="0.6" color="white"/>
      </special>
      <special>
        <star count="4" radius="0.45" inner-radius="0.18" fill="0.6" centre="0.55 0" color="white"/>
        <line points="-0.4,0 0.3,0" color="white"/>
      </special>
      <sound>
        <tone wave="sine" pitch="420" end-pitch="180" seconds="0.28" volume="0.12" attack="0.02"/>
      </sound>
    </look>
  </tower>

  <tower id="amplifier" name="Amplifier" help="Strengthens the eight towers around it. Two do not add up.">
    <level cost="200" range="1.5"><boost damage="15"/></level>
    <level cost="200" range="1.5"><boost damage="22"/></level>
    <level cost="350" range="1.5"><boost damage="30"/></level>
    <level cost="550" range="1.5"><boost damage="38"/></level>
    <level cost="800" range="1.5"><boost damage="46"/></level>
    <special name="Overclock" help="They also fire faster" cost="1500" range="1.5">
      <boost damage="46" rate="30"/>
    </special>
    <special name="Relay" help="Wider, and adds to their range" cost="1400" range="2.3">
      <boost damage="46" range="20"/>
    </special>
    <look>
      <base color="green">
        <ngon count="8" radius="1" angle="22.5" fill="0.16" glow="0.45"/>
      </base>
      <turret>
        <line points="-0.5,0 0.5,0" width="0.2"/>
        <line points="0,-0.5 0,0.5" width="0.2"/>
      </turret>
      <special>
        <star count="8" radius="0.7" inner-radius="0.4" fill="0.6" color="white"/>
      </special>
      <special>
        <circle radius="0.2" fill="1" color="white"/>
        <arc radius="0.6" angle="-45" sweep="90" color="white"/>
        <arc radius="0.6" angle="135" sweep="90" color="white"/>
      </special>
      <sound>
        <tone wave="sine" pitch="330" end-pitch="660" seconds="0.3" volume="0.15"/>
      </sound>
    </look>
  </tower>

  <tower id="arc" name="Arc" help="Lightning that leaps along a crowd, and eats shields.">
    <level cost="180" range="2.4" reload="0.7"><chain targets="3" reach="1.7"/><damage amount="33"/></level>
    <level cost="160" range="2.5" reload="0.7"><chain targets="4" reach="1.7"/><damage amount="52"/></level>
    <level cost="290" range="2.7" reload="0.7"><chain targets="4" reach="1.7"/><damage amount="96"/></level>
    <level cost="470" range="2.9" reload="0.7"><chain targets="5" reach="1.7"/><damage amount="140"/></level>
    <level cost="760" range="3" reload="0.7"><chain targets="5" reach="1.7"/><damage amount="230"/></level>
    <special name="Storm" help="Leaps farther, through twelve" cost="1450" range="3.2" reload="0.7">
      <chain targets="12" reach="2.6"/><damage amount="310"/>
    </special>
    <special name="Shackle" help="Each leap stuns" cost="1450" range="3.2" reload="0.7">
      <chain targets="5" reach="1.8"/><damage amount="360"/><stun seconds="0.3"/>
    </special>
    <look>
      <base color="cyan">
        <star count="3" radius="1.2" inner-radius="0.42" angle="90" fill="0.16" glow="0.45"/>
        <circle radius="0.72" width="0.07"/>
      </base>
      <turret>
        <line points="-0.2,0 0.3,0.25 0.45,-0.2 0.95,0" color="white"/>
      </turret>
      <special>
        <line points="0,0 0.4,0.2 0.5,-0.15 0.95,0" color="white"/>
        <line points="0,0 -0.37,0.25 -0.12,0.5 -0.48,0.82" color="white"/>
        <line points="0,0 -0.03,-0.45 -0.38,-0.36 -0.48,-0.82" color="white"/>
      </special>
      <special>
        <circle radius="0.3" centre="0.2 0" color="white"/>
        <circle radius="0.3" centre="0.65 0" color="white"/>
      </special>
      <sound>
        <tone wave="noise" pitch="7000" end-pitch="2500" seconds="0.09" volume="0.14"/>
        <tone wave="square" pitch="130" end-pitch="90" seconds="0.1" volume="0.07"/>
      </sound>
    </look>
  </tower>

  <tower id="mortar" name="Mortar" help="Heavy shells from far away. It misses the quick and the airborne.">
    <level cost="240" range="4.6" reload="2.4" hits="ground"><shell seconds="0.7" splash="1.3"/><damage amount="120"/></level>
    <level cost="220" range="4.8" reload="2.4" hits="ground"><shell seconds="0.7" splash="1.35"/><damage amount="230"/></level>
    <level cost="380" range="5.1" reload="2.4" hits="ground"><shell seconds="0.7" splash="1.4"/><damage amount="410"/></level>
    <level cost="620" range="5.3" reload="2.4" hits="ground"><shell seconds="0.7" splash="1.45"/><damage amount="695"/></level>
    <level cost="1010" range="5.6" reload="2.4" hits="ground"><shell seconds="0.7" splash="1.5"/><damage amount="1150"/></level>
    <special name="Napalm" help="Sets fire, which stops healing" cost="2000" range="5.8" reload="2.4" hits="ground">
      <shell seconds="0.7" splash="1.6"/><damage amount="1300"/><burn amount="380" seconds="4"/>
    </special>
    <special name="Quake" help="A wider blast that stuns" cost="2100" range="5.8" reload="2.4" hits="ground">
      <shell seconds="0.7" splash="2.1"/><damage amount="1550"/><stun seconds="0.5"/>
    </special>
    <look>
      <base color="orange">
        <box size="1.7 1.7" radius="0.55" fill="0.16" glow="0.45"/>
        <line points="-0.95,-0.95 -0.7,-0.7"/>
        <line points="0.95,-0.95 0.7,-0.7"/>
        <line points="-0.95,0.95 -0.7,0.7"/>
        <line points="0.95,0.95 0.7,0.7"/>
      </base>
      <turret>
        <circle radius="0.4" centre="0.25 0" width="0.16" color="white"/>
      </turret>
      <special>
        <polygon points="1,0 0.3,0.2 0.4,0.5 -0.4,0.3 -0.4,-0.3 0.4,-0.5 0.3,-0.2" color="yellow" fill="0.5"/>
      </special>
      <special>
        <circle radius="0.62" centre="0.15 0" color="white"/>
        <circle radius="0.3" centre="0.15 0" color="white" fill="0.8"/>
      </special>
      <sound>
        <tone wave="sine" pitch="170" end-pitch="50" seconds="0.2" volume="0.4"/>
        <tone wave="noise" pitch="600" end-pitch="150" seconds="0.12" volume="0.2"/>
      </sound>
    </look>
  </tower>

  <tower id="pulse" name="Pulse" help="A shock that stuns all around it, and interrupts their powers.">
    <level cost="240" range="1.9" reload="2.4"><pulse/><damage amount="34"/><stun seconds="0.5"/></level>
    <level cost="220" range="2" reload="2.4"><pulse/><damage amount="65"/><stun seconds="0.57"/></level>
    <level cost="380" range="2.1" reload="2.4"><pulse/><damage amount="115"/><stun seconds="0.65"/></level>
    <level cost="620" range="2.3" reload="2.4"><pulse/><damage amount="195"/><stun seconds="0.73"/></level>
    <level cost="1010" range="2.4" reload="2.4"><pulse/><damage amount="325"/><stun seconds="0.8"/></level>
    <special name="Nova" help="Sears through armour instead" cost="1900" range="2.6" reload="2">
      <pulse/><damage amount="820" pierces="true"/>
    </special>
    <special name="Repulsor" help="Also throws them back" cost="1900" range="2.5" reload="2.4">
      <pulse/><damage amount="400"/><stun seconds="0.8"/><push cells="0.9"/>
    </special>
    <look>
      <base color="violet">
        <star count="6" radius="1.15" inner-radius="0.72" fill="0.16" glow="0.45"/>
      </base>
      <turret>
        <circle radius="0.45"/>
        <circle radius="0.16" fill="1" color="white"/>
      </turret>
      <special>
        <star count="12" radius="0.7" inner-radius="0.35" fill="0.8" color="white"/>
      </special>
      <special>
        <line points="0.3,-0.3 0.65,0 0.3,0.3" color="white"/>
        <line points="-0.3,-0.3 -0.65,0 -0.3,0.3" color="white"/>
      </special>
      <sound>
        <tone wave="square" pitch="90" end-pitch="40" seconds="0.25" volume="0.14"/>
        <tone wave="sine" pitch="900" end-pitch="120" seconds="0.18" volume="0.2"/>
      </sound>
    </look>
  </tower>

  <tower id="scanner" name="Scanner" help="Reveals the cloaked, and marks all in range for extra damage.">
    <level cost="160" range="2.8" reload="1"><pulse/><mark percent="10" seconds="1.3"/></level>
    <level cost="170" range="3" reload="1"><pulse/><mark percent="15" seconds="1.3"/></level>
    <level cost="300" range="3.3" reload="1"><pulse/><mark percent="20" seconds="1.3"/></level>
    <level cost="480" range="3.5" reload="1"><pulse/><mark percent="25" seconds="1.3"/></level>
    <level cost="720" range="3.8" reload="1"><pulse/><mark percent="30" seconds="1.3"/></level>
    <special name="Overwatch" help="Sees across half the field" cost="1300" range="7.5" reload="1">
      <pulse/><mark percent="30" seconds="1.3"/>
    </special>
    <special name="Verdict" help="Finishes off the wounded" cost="1400" range="4" reload="1">
      <pulse/><finish percent="14"/><mark percent="35" seconds="1.3"/>
    </special>
    <look>
      <base color="green">
        <circle radius="0.98" fill="0.16" glow="0.45"/>
        <circle radius="0.55" width="0.06"/>
      </base>
      <turret>
        <line points="0,0 0.95,0" color="white"/>
        <arc radius="0.76" angle="-55" sweep="55" width="0.2"/>
      </turret>
      <special>
        <polygon points="0.85,0 0,0.45 -0.85,0 0,-0.45" color="white"/>
        <circle radius="0.18" fill="1" color="white"/>
      </special>
      <special>
        <circle radius="0.45" color="white"/>
        <line points="-0.8,0 0.8,0" color="white"/>
        <line points="0,-0.8 0,0.8" color="white"/>
      </special>
      <sound>
        <tone wave="sine" pitch="1760" end-pitch="1740" seconds="0.3" volume="0.04"/>
      </sound>
    </look>
  </tower>

  <tower id="lance" name="Lance" help="Runs through armour and everything in line. Aim it down a straight.">
    <level cost="360" range="4.2" reload="2"><lance reach="0.45"/><damage amount="130" pierces="true"/></level>
    <level cost="320" range="4.5" reload="2"><lance reach="0.45"/><damage amount="245" pierces="true"/></level>
    <level cost="580" range="4.7" reload="2"><lance reach="0.45"/><damage amount="435" pierces="true"/></level>
    <level cost="940" range="5" reload="2"><lance reach="0.45"/><damage amount="740" pierces="true"/></level>
    <level cost="1510" range="5.2" reload="2"><lance reach="0.45"/><damage amount="1230" pierces="true"/></level>
    <special name="Railgun" help="Reaches across the field" cost="3000" range="11" reload="2.5">
      <lance reach="0.5"/><damage amount="1900" pierces="true"/>
    </special>
    <special name="Sunspear" help="A wide ray that sets fire" cost="3000" range="5.4" reload="2">
      <lance reach="0.8"/><damage amount="1600" pierces="true"/><burn amount="400" seconds="3"/>
    </special>
    <look>
      <base color="cyan">
        <polygon points="0,-1.15 0.85,0 0,1.15 -0.85,0" fill="0.16" glow="0.45"/>
      </base>
      <turret>
        <polygon points="1.3,0 0,0.16 -0.55,0 0,-0.16" color="white" fill="0.7"/>
      </turret>
      <special>
        <line points="-0.5,-0.14 1.45,-0.14" color="white"/>
        <line points="-0.5,0.14 1.45,0.14" color="white"/>
      </special>
      <special>
        <polygon points="1.4,0 0.2,0.3 -0.5,0 0.2,-0.3" color="yellow" fill="0.6"/>
      </special>
      <sound>
        <tone wave="saw" pitch="2600" end-pitch="110" seconds="0.3" volume="0.17"/>
        <tone wave="sine" pitch="220" end-pitch="60" seconds="0.25" volume="0.25"/>
      </sound>
    </look>
  </tower>

  <tower id="flak" name="Flak" help="Shreds flyers, and cannot hit anything else.">
    <level cost="150" range="3.4" reload="0.5" hits="air"><missile speed="16" splash="0.8"/><damage amount="42"/></level>
    <level cost="140" range="3.6" reload="0.5" hits="air"><missile speed="16" splash="0.8"/><damage amount="80"/></level>
    <level cost="240" range="3.8" reload="0.5" hits="air"><missile speed="16" splash="0.8"/><damage amount="145"/></level>
    <level cost="390" range="4" reload="0.5" hits="air"><missile speed="16" splash="0.8"/><damage amount="245"/></level>
    <level cost="630" range="4.2" reload="0.5" hits="air"><missile speed="16" splash="0.8"/><damage amount="405"/></level>
    <special name="Skynet" help="Tangles flyers, and slows them" cost="1100" range="4.8" reload="0.5" hits="air">
      <missile speed="16" splash="1.3"/><damage amount="560"/><slow percent="40" seconds="1.5"/>
    </special>
    <special name="Broadside" help="Fires on the ground too" cost="1500" range="4" reload="0.5">
      <missile speed="16" splash="0.7"/><damage amount="330"/>
    </special>
    <look>
      <base color="orange">
        <polygon points="0,-1.1 1,-0.1 0.7,0.9 0,0.55 -0.7,0.9 -1,-0.1" fill="0.16" glow="0.45"/>
      </base>
      <turret>
        <line points="0,0 0.9,-0.35" color="white"/>
        <line points="0,0 0.9,0.35" color="white"/>
      </turret>
      <special>
        <line points="0,0 0.9,-0.5" color="white"/>
        <line points="0,0 1,0" color="white"/>
        <line points="0,0 0.9,0.5" color="white"/>
        <arc radius="0.7" angle="-30" sweep="60" color="white"/>
      </special>
      <special>
        <line points="0,-0.3 0.9,-0.3" color="white" width="0.24"/>
        <line points="0,0.3 0.9,0.3" color="white" width="0.24"/>
      </special>
      <sound>
        <tone wave="square" pitch="620" end-pitch="240" seconds="0.05" volume="0.1"/>
        <tone wave="noise" pitch="4000" end-pitch="1500" seconds="0.06" volume="0.14"/>
      </sound>
    </look>
  </tower>

  <tower id="rewinder" name="Rewinder" help="Drags one enemy back down the road. Best on the few and the strong.">
    <level cost="280" range="2.8" reload="1.5"><beam/><damage amount="80"/><push cells="2"/></level>
    <level cost="250" range="3" reload="1.5"><beam/><damage amount="150"/><push cells="2.4"/></level>
    <level cost="450" range="3.1" reload="1.5"><beam/><damage amount="270"/><push cells="2.8"/></level>
    <level cost="730" range="3.3" reload="1.5"><beam/><damage amount="465"/><push cells="3.2"/></level>
    <level cost="1180" range="3.5" reload="1.5"><beam/><damage amount="770"/><push cells="3.6"/></level>
    <special name="Vortex" help="Drags back a whole crowd" cost="2200" range="3.6" reload="1.8">
      <beam splash="1.3"/><damage amount="620"/><push cells="2.6"/>
    </special>
    <special name="Paradox" help="Leaves its victim badly exposed" cost="2200" range="3.9" reload="1.5">
      <beam/><damage amount="1500"/><push cells="4"/><mark percent="70" seconds="4"/>
    </special>
    <look>
      <base color="violet">
        <arc radius="0.95" angle="-60" sweep="300" glow="0.45"/>
        <polygon points="0.05,-0.95 0.6,-1.2 0.55,-0.5" fill="0.9"/>
        <circle radius="0.7" fill="0.16" width="0"/>
      </base>
      <turret>
        <line points="0.1,-0.35 -0.25,0 0.1,0.35" color="white"/>
        <line points="0.5,-0.35 0.15,0 0.5,0.35" color="white"/>
      </turret>
      <special>
        <arc radius="0.3" sweep="250" color="white"/>
        <arc radius="0.58" angle="150" sweep="250" color="white"/>
      </special>
      <special>
        <polygon points="0.6,0.4 0.6,-0.4 0,0" color="white" fill="0.6"/>
        <polygon points="-0.6,0.4 -0.6,-0.4 0,0" color="white"/>
      </special>
      <sound>
        <tone wave="triangle" pitch="200" end-pitch="1300" seconds="0.25" volume="0.18" attack="0.15"/>
      </sound>
    </look>
  </tower>

  <tower id="mint" name="Mint" limit="3" help="Pays you after every wave. Build it early, if you can spare the money.">
    <level cost="250"><income amount="25"/></level>
    <level cost="220"><income amount="45"/></level>
    <level cost="330"><income amount="72"/></level>
    <level cost="440"><income amount="105"/></level>
    <level cost="560"><income amount="145"/></level>
    <special name="Vault" help="Raises the cap on interest" cost="800">
      <income amount="175" vault="150"/>
    </special>
    <special name="Toll" help="Kills near it pay double" cost="900" range="3" reload="0.5">
      <income amount="145"/><pulse/><toll percent="100" seconds="0.6"/>
    </special>
    <look>
      <base color="green">
        <polygon points="-0.55,-0.8 0.55,-0.8 1.05,-0.2 0,1.05 -1.05,-0.2" fill="0.16" glow="0.45"/>
      </base>
      <turret>
        <circle radius="0.36" color="yellow" fill="0.5"/>
      </turret>
      <special>
        <circle radius="0.45" color="yellow"/>
        <line points="-0.45,0 0.45,0" color="yellow"/>
        <line points="0,-0.45 0,0.45" color="yellow"/>
      </special>
      <special>
        <star count="5" radius="0.6" inner-radius="0.28" color="yellow" fill="0.7"/>
      </special>
      <sound>
        <tone wave="sine" pitch="1976" end-pitch="1976" seconds="0.08" volume="0.04"/>
        <tone wave="sine" pitch="2637" end-pitch="2637" seconds="0.2" volume="0.04" delay="0.06"/>
      </sound>
    </look>
  </tower>
</rules>
