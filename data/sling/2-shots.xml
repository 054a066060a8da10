<rules>
  <template id="shot">
    <body mass="4" friction="0.4" bounce="0.2"/>
    <strike factor="1"/>
    <logic>
      <on trigger="timer" seconds="4"><die/></on>
    </logic>
  </template>

  <template id="sphere" extends="shot">
    <shape form="sphere" size="1.3"/>
    <body mass="5" bounce="0.62"/>
    <homing radius="4" strength="70"/>
    <ammo rank="1"/>
    <look title="Sphere" about="Bounces on through the crowd." color="cyan"/>
  </template>

  <template id="cube" extends="shot">
    <shape form="cube" size="1.1"/>
    <strike factor="0.3"/>
    <ammo rank="2" recharge="3.5"/>
    <logic>
      <on trigger="hit"><blast radius="7" damage="42" impulse="95"/><die/></on>
    </logic>
    <look title="Cube" about="A wide blast that scatters a pack." color="orange"/>
  </template>

  <template id="pyramid" extends="shot">
    <shape form="pyramid" size="1.1" stretch="1.3"/>
    <strike factor="3.5"/>
    <homing radius="8" strength="130"/>
    <ammo rank="3" recharge="3"/>
    <logic>
      <on trigger="hit"><die/></on>
    </logic>
    <look title="Pyramid" about="Seeks one target and hits it very hard." color="yellow"/>
  </template>

  <template id="octahedron" extends="shot">
    <shape form="octahedron" size="1.2"/>
    <ammo rank="4" recharge="4.5"/>
    <logic>
      <on trigger="timer" seconds="0.45"><spawn template="splinter" count="6" scatter="3.5"/><die/></on>
    </logic>
    <look title="Octahedron" about="Splits in flight into six." color="green"/>
  </template>
  <template id="splinter" extends="shot">
    <shape form="octahedron" size="0.7"/>
    <body mass="1.5"/>
    <homing radius="4" strength="60"/>
    <logic>
      <on trigger="hit"><blast radius="2.5" damage="16" impulse="20"/><die/></on>
    </logic>
    <look color="green"/>
  </template>

  <template id="cylinder" extends="shot">
    <shape form="cylinder" size="1.6" stretch="3"/>
    <body mass="40" friction="0.25" bounce="0"/>
    <strike factor="0.9"/>
    <ammo rank="5" recharge="6"/>
    <look title="Cylinder" about="Land it short, and it rolls down a lane." color="#7fb0ff"/>
  </template>

  <template id="vortex" extends="shot">
    <shape form="gem" size="1.2"/>
    <body mass="60" bounce="0" friction="3"/>
    <strike factor="0.2"/>
    <ammo rank="6" recharge="9"/>
    <logic>
      <on trigger="hit"><spawn template="whirl"/><die/></on>
    </logic>
    <look title="Vortex" about="Pulls shapes together, then bursts." color="violet"/>
  </template>
  <template id="whirl" extends="shot">
    <shape form="gem" size="0.9"/>
    <body fixed="true"/>
    <strike factor="0.2"/>
    <pull radius="12" strength="36"/>
    <logic>
      <on trigger="timer" seconds="1.4"><blast radius="6" damage="50" impulse="110"/><die/></on>
    </logic>
    <look color="violet"/>
  </template>
</rules>
