<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <waves id="standard">
    <!-- 1 to 10 -->
    <wave bonus="60" enemies="8 drone"/>
    <wave bonus="68" enemies="12 drone"/>
    <wave bonus="76" enemies="14 dart"/>
    <wave bonus="84" enemies="30 mite"/>
    <wave bonus="92" enemies="6 bulwark, 1 courier"/>
    <wave bonus="100" enemies="12 drone, 10 dart"/>
    <wave bonus="108" enemies="9 wasp"/>
    <wave bonus="116" enemies="10 aegis"/>
    <wave bonus="124" enemies="8 cluster"/>
    <wave bonus="132" enemies="1 warden, 8 drone"/>

    <!-- 11 to 20 -->
    <wave bonus="140" enemies="12 drone, 3 mender, 1 courier"/>
    <wave bonus="148" enemies="10 phantom"/>
    <wave bonus="156" enemies="10 bulwark, 12 dart"/>
    <wave bonus="164" enemies="14 wasp"/>
    <wave bonus="172" enemies="8 hydra, 1 courier"/>
    <wave bonus="180" enemies="14 flicker"/>
    <wave bonus="188" enemies="48 mite, 6 aegis"/>
    <wave bonus="196" enemies="8 juggernaut"/>
    <wave bonus="204" enemies="8 bulwark, 4 mender, 10 drone"/>
    <wave bonus="212" enemies="1 matriarch, 6 cluster"/>

    <!-- 21 to 30 -->
    <wave bonus="220" enemies="14 wasp, 14 dart, 1 courier"/>
    <wave bonus="228" enemies="16 phantom, 10 drone"/>
    <wave bonus="236" enemies="18 aegis, 3 mender"/>
    <wave bonus="244" enemies="14 cluster, 24 mite"/>
    <wave bonus="252" enemies="2 warden 85%, 5 bulwark, 1 courier"/>
    <wave bonus="260" enemies="36 dart, 8 flicker"/>
    <wave bonus="268" enemies="12 hydra, 4 mender"/>
    <wave bonus="276" enemies="22 wasp"/>
    <wave bonus="284" enemies="10 juggernaut, 14 aegis"/>
    <wave bonus="292" enemies="1 colossus, 20 drone"/>

    <!-- 31 to 40 -->
    <wave bonus="300" enemies="18 flicker, 10 phantom, 1 courier"/>
    <wave bonus="308" enemies="80 mite, 4 mender"/>
    <wave bonus="316" enemies="16 bulwark, 10 wasp"/>
    <wave bonus="324" enemies="6 drone 500%, 24 dart"/>
    <wave bonus="332" enemies="2 matriarch, 8 hydra, 1 courier"/>
    <wave bonus="340" enemies="24 phantom, 4 mender"/>
    <wave bonus="348" enemies="16 wasp 160%, 10 aegis"/>
    <wave bonus="356" enemies="20 cluster, 10 flicker"/>
    <wave bonus="364" enemies="14 juggernaut, 5 mender"/>
    <wave bonus="372" enemies="3 warden, 20 aegis"/>

    <!-- 41 to 50 -->
    <wave bonus="380" enemies="30 dart 160%, 12 flicker, 1 courier"/>
    <wave bonus="388" enemies="16 hydra, 10 bulwark"/>
    <wave bonus="396" enemies="30 wasp, 12 phantom"/>
    <wave bonus="404" enemies="90 mite, 12 cluster"/>
    <wave bonus="412" enemies="2 colossus, 12 bulwark, 4 mender, 1 courier"/>
    <wave bonus="420" enemies="24 aegis, 18 flicker"/>
    <wave bonus="428" enemies="12 juggernaut, 36 dart"/>
    <wave bonus="436" enemies="20 phantom, 12 hydra, 5 mender"/>
    <wave bonus="444" enemies="14 bulwark, 18 wasp, 50 mite"/>
    <wave bonus="452" enemies="2 warden, 1 matriarch, 2 colossus, 16 drone"/>
  </waves>
</rules>
