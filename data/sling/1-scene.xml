<rules>
  <template id="ground">
    <shape form="plane"/>
    <body fixed="true" friction="0.7"/>
  </template>
  <template id="tower">
    <shape form="column" size="3.8" stretch="1.3"/>
    <body fixed="true"/>
    <health points="100"/>
    <look color="cyan"/>
  </template>
  <template id="camera">
    <camera back="10" left="2.4" height="12.5" ahead="29" field-of-view="60"/>
  </template>

  <template id="light">
    <light bearing="-24" elevation="4" ambient="0.58"/>
    <look color="#ffb060" sky="#150f3c" horizon="#c8486c"/>
  </template>
  <template id="twilight" extends="light">
    <light bearing="30" elevation="2"/>
    <look color="#ff7ad0" sky="#0a0c30" horizon="#6c3cb8"/>
  </template>
  <template id="afterglow" extends="light">
    <light bearing="15" elevation="5"/>
    <look color="#ffe9a0" sky="#200a24" horizon="#d0582c"/>
  </template>

  <template id="pillar">
    <shape form="column" size="2.6" stretch="1.7"/>
    <body fixed="true" bounce="0.6"/>
    <look color="#6f80c8"/>
  </template>
  <template id="keg">
    <shape form="column" size="1.7" stretch="1.1"/>
    <body mass="5"/>
    <health points="8"/>
    <logic>
      <on trigger="death"><blast radius="9" damage="90" impulse="150"/></on>
    </logic>
    <look color="white" title="Keg"/>
  </template>
</rules>
