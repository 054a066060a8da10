<?xml version="1.0" encoding="UTF-8"?>
<level title="Caldera" order="4" about="Fire: a crater with four passes, over a bed of embers.">
  <terrain heights="caldera/heights.png" size="64" height="16">
    <look flat="../art/ash.png" steep="../art/basalt.png" low="../art/embers.png" low-level="3.2"/>
  </terrain>
  <sky>
    <look texture="../art/sky-ash.png" fog="#b04a2a"/>
  </sky>
  <physics gravity="9.81" temperature="45" particles="20000"/>
  <match kills="7" lives="3" team-kills="15" captures="3" hill-seconds="60" minutes="4"/>
  <players>
    <spawn x="50" z="40"/>
    <spawn x="40" z="50"/>
    <spawn x="24" z="50"/>
    <spawn x="14" z="40"/>
    <spawn x="14" z="24"/>
    <spawn x="24" z="14"/>
    <spawn x="40" z="14"/>
    <spawn x="50" z="24"/>
  </players>
  <objectives>
    <flag team="1" x="10" z="32"/>
    <flag team="2" x="54" z="32"/>
    <hill x="32" z="32" radius="5"/>
  </objectives>
  <props places="caldera/props.png">
    <prop grey="255" shape="box" width="1.1" mass="40" health="70" ignites="250">
      <look effect="lit" texture="../art/crate.png"/>
    </prop>
    <prop grey="128" shape="ball" width="1.7" mass="300" health="400">
      <look effect="lit" texture="../art/basalt.png"/>
    </prop>
  </props>
</level>
