<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <tower id="laser" name="Laser" help="Strong on Wardens. Weak on armour.">
    <against enemy="bulwark" percent="50"/>
    <against enemy="warden" percent="125"/>
    <level cost="100" range="2.6" reload="0.25"><beam/><damage amount="10"/></level>
    <level cost="90" range="2.8" reload="0.25"><beam/><damage amount="18"/></level>
    <level cost="160" range="3.0" reload="0.25"><beam/><damage amount="31"/></level>
    <level cost="260" range="3.2" reload="0.25"><beam/><damage amount="51"/></level>
    <level cost="420" range="3.5" reload="0.25"><beam/><damage amount="82"/></level>
    <look>
      <base color="cyan">
        <ngon count="3" radius="1.1" angle="-90" fill="0.16" glow="0.45"/>
        <circle radius="0.36" fill="0.5"/>
      </base>
      <turret>
        <line points="0,0 0.95,0" color="white"/>
      </turret>
      <sound>
        <tone wave="saw" pitch="1500" end-pitch="520" seconds="0.07" volume="0.1"/>
        <tone wave="sine" pitch="2200" end-pitch="900" seconds="0.05" volume="0.08"/>
      </sound>
    </look>
  </tower>

  <tower id="missile" name="Missile" help="Homes and splashes. Cracks armour.">
    <against enemy="bulwark" percent="150"/>
    <against enemy="dart" percent="75"/>
    <against enemy="warden" percent="60"/>
    <level cost="120" range="3.2" reload="1.4">
      <missile speed="7" splash="1.1"/><damage amount="36"/>
    </level>
    <level cost="110" range="3.4" reload="1.35">
      <missile speed="7.5" splash="1.15"/><damage amount="62"/>
    </level>
    <level cost="190" range="3.6" reload="1.3">
      <missile speed="8" splash="1.2"/><damage amount="102"/>
    </level>
    <level cost="310" range="3.8" reload="1.25">
      <missile speed="8.5" splash="1.25"/><damage amount="162"/>
    </level>
    <level cost="500" range="4.1" reload="1.2">
      <missile speed="9" splash="1.35"/><damage amount="250"/>
    </level>
    <look>
      <base color="orange">
        <ngon count="4" radius="1.1" angle="45" fill="0.16" glow="0.45"/>
        <circle radius="0.36" fill="0.5"/>
      </base>
      <turret>
        <line points="0,-0.22 0.9,-0.22" color="white"/>
        <line points="0,0.22 0.9,0.22" color="white"/>
      </turret>
      <sound>
        <tone wave="noise" pitch="900" end-pitch="3200" seconds="0.22" attack="0.03" volume="0.2"/>
        <tone wave="triangle" pitch="150" end-pitch="70" seconds="0.1" volume="0.25"/>
      </sound>
    </look>
  </tower>

  <tower id="stasis" name="Stasis" help="Slows all in range. Stings Darts.">
    <against enemy="dart" percent="150"/>
    <level cost="140" range="2.0" reload="0.8">
      <pulse/><damage amount="6"/><slow percent="30" seconds="1.2"/>
    </level>
    <level cost="110" range="2.15" reload="0.8">
      <pulse/><damage amount="10"/><slow percent="38" seconds="1.2"/>
    </level>
    <level cost="190" range="2.3" reload="0.8">
      <pulse/><damage amount="16"/><slow percent="45" seconds="1.2"/>
    </level>
    <level cost="300" range="2.45" reload="0.8">
      <pulse/><damage amount="25"/><slow percent="52" seconds="1.2"/>
    </level>
    <level cost="460" range="2.6" reload="0.8">
      <pulse/><damage amount="38"/><slow percent="58" seconds="1.2"/>
    </level>
    <look>
      <base color="violet">
        <ngon count="6" radius="1" angle="30" fill="0.16" glow="0.45"/>
      </base>
      <turret>
        <star count="4" radius="0.55" inner-radius="0.2" fill="0.6"/>
      </turret>
      <sound>
        <tone wave="sine" pitch="420" end-pitch="180" seconds="0.28" attack="0.02" volume="0.14"/>
      </sound>
    </look>
  </tower>
</rules>
