<?xml version="1.0" encoding="UTF-8"?>
<level title="Lagoon" order="2" about="Water: an island in shallows, where everything flows to the middle.">
  <terrain heights="lagoon/heights.png" size="64" height="16">
    <look flat="../art/grass.png" steep="../art/granite.png" low="../art/shallows.png" low-level="2.95"/>
  </terrain>
  <sky>
    <look texture="../art/sky-morning.png" fog="#bfe6f2"/>
  </sky>
  <physics gravity="9.81" temperature="20" particles="20000"/>
  <match kills="7" lives="3" team-kills="15" captures="3" hill-seconds="60" minutes="4"/>
  <players>
    <spawn x="50" z="39"/>
    <spawn x="39" z="50"/>
    <spawn x="25" z="50"/>
    <spawn x="14" z="39"/>
    <spawn x="14" z="25"/>
    <spawn x="25" z="14"/>
    <spawn x="39" z="14"/>
    <spawn x="50" z="25"/>
  </players>
  <objectives>
    <flag team="1" x="14" z="32"/>
    <flag team="2" x="50" z="32"/>
    <hill x="29" z="29" radius="5"/>
    <hill x="32" z="47" radius="5"/>
    <hill x="32" z="15" radius="5"/>
  </objectives>
  <props places="lagoon/props.png">
    <prop grey="255" shape="box" width="1.1" mass="40" health="70" ignites="250">
      <look effect="lit" texture="../art/crate.png"/>
    </prop>
    <prop grey="128" shape="ball" width="1.7" mass="300" health="400">
      <look effect="lit" texture="../art/granite.png"/>
    </prop>
  </props>
</level>
