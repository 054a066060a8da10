<rules>
  <template id="boss">
    <body mass="120"/>
    <foe damage="50" score="3000" coins="40" boss="true"/>
    <drive gait="fly" speed="2.6" height="5" orbit="26"/>
  </template>
  <!-- What bosses throw. It can be shot down. -->
  <template id="missile">
    <shape form="pyramid" size="1.4"/>
    <body mass="2"/>
    <health points="8"/>
    <foe damage="5" score="80" coins="1"/>
    <drive gait="fly" speed="2.6" height="3.5"/>
    <look color="red"/>
  </template>

  <template id="warden" extends="boss">
    <shape form="octahedron" size="5"/>
    <health points="5000"/>
    <logic>
      <on trigger="timer" seconds="5" repeat="true"><spawn template="missile" toss="6"/></on>
      <on trigger="death"><blast radius="14" damage="150" impulse="200"/></on>
    </logic>
    <look title="The Warden" color="#ff4d79" power="3"/>
  </template>

  <template id="hive" extends="boss">
    <shape form="gem" size="6"/>
    <health points="12000"/>
    <foe score="5000"/>
    <drive speed="3.2" orbit="30"/>
    <logic>
      <on trigger="timer" seconds="6" repeat="true"><spawn template="darter" count="3" toss="4" scatter="2"/></on>
      <on trigger="death"><spawn template="darter" count="6" scatter="7"/></on>
    </logic>
    <look title="The Hive" color="#f868e8" power="3"/>
  </template>

  <template id="monolith" extends="boss">
    <shape form="cube" size="4.4" stretch="1.5"/>
    <body mass="300"/>
    <health points="26000"/>
    <foe score="8000"/>
    <drive speed="2" height="5.5" orbit="32"/>
    <logic>
      <on trigger="timer" seconds="6" repeat="true"><spawn template="tumbler-2" toss="8"/></on>
      <on trigger="timer" seconds="20"><add template="fury"/></on>
    </logic>
    <look title="The Monolith" color="#ffd040" power="3"/>
  </template>
  <template id="fury">
    <drive gait="fly" speed="3.6" height="5.5" orbit="24"/>
    <logic>
      <on trigger="timer" seconds="5" repeat="true"><spawn template="missile" count="2" toss="5" scatter="2"/></on>
      <on trigger="death"><blast radius="30" damage="400" impulse="300"/></on>
    </logic>
  </template>
</rules>
