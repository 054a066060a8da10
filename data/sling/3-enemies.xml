<rules>
  <template id="roller">
    <shape form="sphere" size="1.9"/>
    <body mass="4" friction="0.5" bounce="0.25"/>
    <health points="26"/>
    <foe damage="8" score="120" coins="3"/>
    <drive gait="roll" speed="2.6"/>
    <look color="#ff7a9c" power="1"/>
  </template>
  <template id="roller-2" extends="roller">
    <shape size="2.4"/>
    <body mass="8"/>
    <health points="65"/>
    <foe damage="12" score="240" coins="5"/>
    <drive speed="2.4"/>
    <look color="#ff4d79" power="2"/>
  </template>
  <template id="roller-3" extends="roller">
    <shape size="2.9"/>
    <body mass="16"/>
    <health points="143"/>
    <foe damage="20" score="480" coins="9"/>
    <drive speed="2.1"/>
    <logic>
      <on trigger="death"><spawn template="roller" count="2" scatter="4"/></on>
    </logic>
    <look color="#ff2848" power="3"/>
  </template>

  <template id="tumbler">
    <shape form="cube" size="1.8"/>
    <body mass="6" friction="0.5" bounce="0.25"/>
    <health points="40"/>
    <foe damage="8" score="140" coins="3"/>
    <drive gait="tumble" speed="1.9"/>
    <look color="#ffc07a" power="1"/>
  </template>
  <template id="tumbler-2" extends="tumbler">
    <shape size="2.2"/>
    <body mass="12"/>
    <health points="100"/>
    <foe damage="12" score="280" coins="5"/>
    <drive speed="1.7"/>
    <look color="#ff9440" power="2"/>
  </template>
  <template id="tumbler-3" extends="tumbler">
    <shape size="2.8"/>
    <body mass="24"/>
    <health points="220"/>
    <foe damage="20" score="560" coins="9"/>
    <drive speed="1.6"/>
    <logic>
      <on trigger="death"><spawn template="tumbler" count="2" scatter="4"/></on>
    </logic>
    <look color="#ff6420" power="3"/>
  </template>

  <template id="hopper">
    <shape form="pyramid" size="1.9"/>
    <body mass="3" friction="0.5" bounce="0.25"/>
    <health points="22"/>
    <foe damage="8" score="120" coins="3"/>
    <drive gait="hop" speed="3.8" height="1.5"/>
    <look color="#d6ff7a" power="1"/>
  </template>
  <template id="hopper-2" extends="hopper">
    <shape size="2.4"/>
    <body mass="6"/>
    <health points="55"/>
    <foe damage="12" score="240" coins="5"/>
    <drive speed="3.5"/>
    <look color="#9cf040" power="2"/>
  </template>
  <template id="hopper-3" extends="hopper">
    <shape size="2.9"/>
    <body mass="12"/>
    <health points="121"/>
    <foe damage="20" score="480" coins="9"/>
    <drive speed="3.1"/>
    <look color="#50d830" power="3"/>
  </template>

  <template id="darter">
    <shape form="octahedron" size="1.5"/>
    <body mass="2" friction="0.5" bounce="0.25"/>
    <health points="14"/>
    <foe damage="8" score="100" coins="3"/>
    <drive gait="tumble" speed="3.6"/>
    <look color="#ffa8f4" power="1"/>
  </template>
  <template id="darter-2" extends="darter">
    <shape size="1.9"/>
    <body mass="4"/>
    <health points="35"/>
    <foe damage="12" score="200" coins="5"/>
    <drive speed="3.3"/>
    <look color="#f868e8" power="2"/>
  </template>
  <template id="darter-3" extends="darter">
    <shape size="2.3"/>
    <body mass="8"/>
    <health points="77"/>
    <foe damage="20" score="400" coins="9"/>
    <drive speed="3.0"/>
    <look color="#d838ff" power="3"/>
  </template>

  <template id="drum">
    <shape form="cylinder" size="2.2" stretch="1.4"/>
    <body mass="10" friction="0.5" bounce="0.25"/>
    <health points="70"/>
    <foe damage="8" score="160" coins="3"/>
    <drive gait="tumble" speed="1.5"/>
    <look color="#a8a0ff" power="1"/>
  </template>
  <template id="drum-2" extends="drum">
    <shape size="2.8"/>
    <body mass="20"/>
    <health points="175"/>
    <foe damage="12" score="320" coins="5"/>
    <drive speed="1.4"/>
    <look color="#8878ff" power="2"/>
  </template>
  <template id="drum-3" extends="drum">
    <shape size="3.4"/>
    <body mass="40"/>
    <health points="385"/>
    <foe damage="20" score="640" coins="9"/>
    <drive speed="1.2"/>
    <look color="#6850ff" power="3"/>
  </template>
</rules>
