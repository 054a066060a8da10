<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <enemy id="drone" name="Drone" plural="Drones" health="44" speed="1.7" bounty="9" gap="0.8"
         help="Steady and plain" counter="Anything but Flak will do">
    <look size="0.25">
      <shape color="red">
        <ngon count="3" radius="1" fill="0.2" width="0.15" glow="0.45"/>
      </shape>
      <sound><tone wave="sine" pitch="880" end-pitch="1480" seconds="0.08" volume="0.14"/></sound>
    </look>
  </enemy>

  <enemy id="dart" name="Dart" plural="Darts" health="22" speed="3.1" bounty="6" gap="0.45"
         help="Fast and fragile" counter="Slow them with Stasis">
    <look size="0.21">
      <shape color="#ff7ae0">
        <polygon points="1.2,0 -0.9,0.7 -0.3,0 -0.9,-0.7" fill="0.3" width="0.17" glow="0.6"/>
      </shape>
      <sound><tone wave="sine" pitch="1500" end-pitch="2600" seconds="0.06" volume="0.12"/></sound>
    </look>
  </enemy>

  <enemy id="mite" name="Mite" plural="Mites" health="12" speed="2" bounty="3" gap="0.17"
         help="A dense swarm" counter="Use Arcs or Mortars">
    <look size="0.12">
      <shape color="#ffb199">
        <ngon count="4" radius="1" fill="0.5" width="0.25" glow="0.8"/>
      </shape>
      <sound><tone wave="triangle" pitch="2400" end-pitch="1800" seconds="0.03" volume="0.1"/></sound>
    </look>
  </enemy>

  <enemy id="bulwark" name="Bulwark" plural="Bulwarks" health="80" speed="1.25" bounty="18" gap="1.2" lives="2" armour="60"
         help="Armoured" counter="Use Missiles or Lances">
    <look size="0.28">
      <shape color="yellow">
        <ngon count="5" radius="1" fill="0.2" width="0.22" glow="0.45"/>
        <ngon count="5" radius="0.45" fill="0.8"/>
      </shape>
      <sound><tone wave="square" pitch="180" end-pitch="70" seconds="0.16" volume="0.14"/></sound>
    </look>
  </enemy>

  <enemy id="wasp" name="Wasp" plural="Wasps" health="26" speed="1.6" bounty="10" gap="0.8" flies="true"
         help="Flies a short cut" counter="Put Flak under the dots">
    <look size="0.28">
      <shape color="#c8ff4d">
        <polygon points="1,0 0,0.25 -0.8,0 0,-0.25" fill="0.2" width="0.15" glow="0.45"/>
        <polygon points="0.2,0.2 -0.3,1.1 -0.7,0.8" fill="0.3" width="0.12"/>
        <polygon points="0.2,-0.2 -0.3,-1.1 -0.7,-0.8" fill="0.3" width="0.12"/>
      </shape>
      <sound><tone wave="saw" pitch="700" end-pitch="160" seconds="0.18" volume="0.1"/></sound>
    </look>
  </enemy>

  <enemy id="aegis" name="Aegis" plural="Aegises" health="46" speed="1.6" bounty="13" gap="0.9" shield="8"
         help="Blocks its first hits" counter="Use Lasers or Arcs">
    <look size="0.22">
      <shape color="#6fa8ff">
        <polygon points="1.1,0 0.3,0.85 -0.85,0.85 -0.85,-0.85 0.3,-0.85" fill="0.2" width="0.15" glow="0.45"/>
      </shape>
      <sound><tone wave="triangle" pitch="1320" end-pitch="330" seconds="0.14" volume="0.16"/></sound>
    </look>
  </enemy>

  <enemy id="cluster" name="Cluster" plural="Clusters" health="56" speed="1.4" bounty="8" gap="1.3"
         help="Splits into Mites" counter="Kill early, then splash">
    <split enemy="mite" count="4"/>
    <look size="0.29">
      <shape color="#ffb199">
        <circle radius="0.5" centre="0.55 0" fill="0.2" width="0.13" glow="0.3"/>
        <circle radius="0.5" centre="-0.28 0.48" fill="0.2" width="0.13" glow="0.3"/>
        <circle radius="0.5" centre="-0.28 -0.48" fill="0.2" width="0.13" glow="0.3"/>
      </shape>
      <sound><tone wave="sine" pitch="240" end-pitch="720" seconds="0.1" volume="0.22"/></sound>
    </look>
  </enemy>

  <enemy id="mender" name="Mender" plural="Menders" health="70" speed="1.6" bounty="20" gap="2"
         help="Heals its neighbours" counter="Stun it, or use fire">
    <heal percent="12" radius="2" every="1.5"/>
    <look size="0.27">
      <shape color="#7dffd4">
        <polygon points="1,0.33 0.33,0.33 0.33,1 -0.33,1 -0.33,0.33 -1,0.33 -1,-0.33 -0.33,-0.33 -0.33,-1 0.33,-1 0.33,-0.33 1,-0.33" fill="0.2" width="0.15" glow="0.45"/>
      </shape>
      <sound><tone wave="sine" pitch="1047" end-pitch="523" seconds="0.22" volume="0.16"/></sound>
    </look>
  </enemy>

  <enemy id="phantom" name="Phantom" plural="Phantoms" health="44" speed="1.8" bounty="13" gap="0.9" cloaked="true"
         help="Cloaked from afar" counter="Build a Scanner">
    <look size="0.26">
      <shape color="#e6edff">
        <polygon points="1,0 0.7,0.6 0,0.8 -1,0.8 -0.6,0.4 -1,0 -0.6,-0.4 -1,-0.8 0,-0.8 0.7,-0.6" fill="0.2" width="0.15" glow="0.45"/>
        <circle radius="0.1" centre="0.35 0.3" fill="1"/>
        <circle radius="0.1" centre="0.35 -0.3" fill="1"/>
      </shape>
      <sound><tone wave="sine" pitch="600" end-pitch="150" seconds="0.35" volume="0.14" attack="0.08"/></sound>
    </look>
  </enemy>

  <enemy id="hydra" name="Hydra" plural="Hydras" health="95" speed="1.4" bounty="20" gap="1.4"
         help="Regrows its health" counter="Mass your fire, or burn it">
    <regenerate percent="4" every="1"/>
    <look size="0.3">
      <shape color="#4dd964">
        <star count="3" radius="1.15" inner-radius="0.35" fill="0.2" width="0.15" glow="0.45"/>
        <circle radius="0.22" centre="1 0" fill="0.9"/>
        <circle radius="0.22" centre="-0.5 0.87" fill="0.9"/>
        <circle radius="0.22" centre="-0.5 -0.87" fill="0.9"/>
      </shape>
      <sound><tone wave="saw" pitch="160" end-pitch="320" seconds="0.18" volume="0.12"/></sound>
    </look>
  </enemy>

  <enemy id="juggernaut" name="Juggernaut" plural="Juggernauts" health="130" speed="1.5" bounty="26" gap="1.7" lives="2" resist="100"
         help="Cannot be held back" counter="Only damage counts">
    <look size="0.31">
      <shape color="#ff6a3d">
        <polygon points="1.1,0 0.5,0.8 -1,0.8 -0.5,0 -1,-0.8 0.5,-0.8" fill="0.2" width="0.15" glow="0.45"/>
        <line points="0,0.45 0.4,0 0,-0.45" width="0.15"/>
      </shape>
      <sound><tone wave="square" pitch="110" end-pitch="45" seconds="0.28" volume="0.16"/></sound>
    </look>
  </enemy>

  <enemy id="flicker" name="Flicker" plural="Flickers" health="40" speed="1.5" bounty="12" gap="0.9"
         help="Blinks ahead" counter="Slowed, it cannot blink">
    <blink cells="2.2" every="2"/>
    <look size="0.25">
      <shape color="#f06bff">
        <polygon points="0,0 0.85,0.8 0.85,-0.8" fill="0.2" width="0.15" glow="0.45"/>
        <polygon points="0,0 -0.85,0.8 -0.85,-0.8" width="0.15"/>
      </shape>
      <sound><tone wave="square" pitch="1900" end-pitch="500" seconds="0.07" volume="0.08"/></sound>
    </look>
  </enemy>

  <enemy id="courier" name="Courier" plural="Couriers" health="120" speed="2.2" bounty="25" gap="2" lives="0" gems="1"
         help="Carries a gem" counter="Kill it to buy a perk">
    <look size="0.29">
      <shape color="#8ff3ff">
        <ngon count="6" radius="1" width="0.12" glow="0.6"/>
        <star count="4" radius="0.75" inner-radius="0.28" fill="0.9" color="white"/>
      </shape>
      <sound><tone wave="triangle" pitch="1319" end-pitch="2637" seconds="0.3" volume="0.25"/></sound>
    </look>
  </enemy>

  <enemy id="warden" name="Warden" plural="Wardens" health="520" speed="1.1" bounty="140" gap="7" lives="5" resist="50" boss="true"
         help="Boss. Jams nearby towers" counter="Outrange it, or stun it">
    <jam radius="2.2" seconds="2" every="5"/>
    <look size="0.5">
      <shape color="red">
        <star count="8" radius="1" inner-radius="0.72" fill="0.2" glow="0.45"/>
        <ngon count="4" radius="0.42" color="white"/>
      </shape>
      <sound><tone wave="saw" pitch="300" end-pitch="40" seconds="0.8" volume="0.3"/></sound>
    </look>
  </enemy>

  <enemy id="matriarch" name="Matriarch" plural="Matriarchs" health="560" speed="1" bounty="160" gap="7" lives="5" resist="50" boss="true"
         help="Boss. Breeds Mites" counter="Splash, and aim at Strongest">
    <summon enemy="mite" count="4" every="3"/>
    <split enemy="cluster" count="3"/>
    <look size="0.55">
      <shape color="#ff7ae0">
        <circle radius="0.62" centre="-0.3 0" fill="0.2" glow="0.45"/>
        <ngon count="3" radius="0.45" centre="0.55 0" fill="0.5"/>
        <line points="0,0.55 0.4,1"/>
        <line points="-0.3,0.55 -0.3,1"/>
        <line points="-0.6,0.55 -1,1"/>
        <line points="0,-0.55 0.4,-1"/>
        <line points="-0.3,-0.55 -0.3,-1"/>
        <line points="-0.6,-0.55 -1,-1"/>
        <ngon count="4" radius="0.25" centre="-0.3 0" color="white"/>
      </shape>
      <sound><tone wave="square" pitch="900" end-pitch="60" seconds="0.8" volume="0.22"/></sound>
    </look>
  </enemy>

  <enemy id="colossus" name="Colossus" plural="Colossi" health="560" speed="1" bounty="200" gap="7" lives="8" armour="40" resist="50" boss="true"
         help="Boss. Shields its escort" counter="Quick hits, then pierce">
    <ward shield="5" radius="2.5" every="4"/>
    <look size="0.56">
      <shape color="#6fa8ff">
        <ngon count="8" radius="1" angle="22.5" fill="0.2" width="0.14" glow="0.45"/>
        <ngon count="4" radius="0.7" angle="45"/>
        <ngon count="4" radius="0.36" color="white" fill="0.7"/>
      </shape>
      <sound><tone wave="saw" pitch="120" end-pitch="28" seconds="1.1" volume="0.35"/></sound>
    </look>
  </enemy>
</rules>
