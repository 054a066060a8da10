<?xml version="1.0" encoding="UTF-8"?>
<level title="Mesa" order="1" about="Earth: dunes between sandstone buttes.">
  <terrain heights="mesa/heights.png" size="64" height="16">
    <look flat="../art/sand.png" steep="../art/sandstone.png" low="../art/clay.png" low-level="2.9"/>
  </terrain>
  <sky>
    <look texture="../art/sky-noon.png" fog="#f3d9b1"/>
  </sky>
  <physics gravity="9.81" temperature="32" particles="20000"/>
  <match kills="7" lives="3" team-kills="15" captures="3" hill-seconds="60" minutes="4"/>
  <players>
    <spawn x="44" z="37"/>
    <spawn x="37" z="44"/>
    <spawn x="27" z="44"/>
    <spawn x="20" z="37"/>
    <spawn x="20" z="27"/>
    <spawn x="27" z="20"/>
    <spawn x="37" z="20"/>
    <spawn x="44" z="27"/>
  </players>
  <objectives>
    <flag team="1" x="15" z="27"/>
    <flag team="2" x="50" z="31"/>
    <hill x="31" z="31" radius="5"/>
    <hill x="32" z="19" radius="5"/>
    <hill x="28" z="46" radius="5"/>
  </objectives>
  <props places="mesa/props.png">
    <prop grey="255" shape="box" width="1.1" mass="40" health="70" ignites="250">
      <look effect="lit" texture="../art/crate.png"/>
    </prop>
    <prop grey="128" shape="ball" width="1.7" mass="300" health="400">
      <look effect="lit" texture="../art/sandstone.png"/>
    </prop>
  </props>
</level>
