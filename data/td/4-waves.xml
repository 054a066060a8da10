<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <waves id="standard">
    <!-- 1 to 10 -->
    <wave bonus="50"><group enemy="drone" count="8" gap="1.1"/></wave>
    <wave bonus="60"><group enemy="drone" count="12" gap="0.8"/></wave>
    <wave bonus="70"><group enemy="dart" count="16" gap="0.45"/></wave>
    <wave bonus="80"><group enemy="drone" count="14" gap="0.55"/></wave>
    <wave bonus="90"><group enemy="bulwark" count="7" gap="1.1"/></wave>
    <wave bonus="100">
      <group enemy="drone" count="10" gap="0.7"/>
      <group enemy="dart" count="12" gap="0.3" delay="7"/>
    </wave>
    <wave bonus="110"><group enemy="dart" count="28" gap="0.25"/></wave>
    <wave bonus="120">
      <group enemy="bulwark" count="6" gap="1"/>
      <group enemy="drone" count="10" gap="0.5" delay="6"/>
    </wave>
    <wave bonus="130"><group enemy="drone" count="20" gap="0.4"/></wave>
    <wave bonus="140">
      <group enemy="warden" count="1"/>
      <group enemy="drone" count="8" gap="0.7" delay="2"/>
    </wave>

    <!-- 11 to 20 -->
    <wave bonus="150">
      <group enemy="dart" count="16" gap="0.2"/>
      <group enemy="dart" count="16" gap="0.2" delay="6"/>
    </wave>
    <wave bonus="160"><group enemy="bulwark" count="12" gap="0.7"/></wave>
    <wave bonus="170">
      <group enemy="drone" count="14" gap="0.6"/>
      <group enemy="dart" count="16" gap="0.5" delay="4"/>
    </wave>
    <wave bonus="180">
      <group enemy="bulwark" count="7" gap="0.8"/>
      <group enemy="dart" count="20" gap="0.25" delay="8"/>
    </wave>
    <wave bonus="190"><group enemy="warden" count="2" gap="5"/></wave>
    <wave bonus="200"><group enemy="drone" count="26" gap="0.3"/></wave>
    <wave bonus="210"><group enemy="dart" count="40" gap="0.18"/></wave>
    <wave bonus="220"><group enemy="bulwark" count="14" gap="0.55"/></wave>
    <wave bonus="230">
      <group enemy="bulwark" count="6" gap="0.8"/>
      <group enemy="drone" count="12" gap="0.4" delay="5"/>
      <group enemy="dart" count="14" gap="0.25" delay="11"/>
    </wave>
    <wave bonus="240">
      <group enemy="warden" count="2" gap="4"/>
      <group enemy="bulwark" count="6" gap="0.8" delay="1"/>
    </wave>

    <!-- 21 to 30 -->
    <wave bonus="250">
      <group enemy="drone" count="12" gap="0.25"/>
      <group enemy="drone" count="12" gap="0.25" delay="6"/>
    </wave>
    <wave bonus="260">
      <group enemy="dart" count="24" gap="0.15"/>
      <group enemy="dart" count="24" gap="0.15" delay="7"/>
    </wave>
    <wave bonus="270">
      <group enemy="bulwark" count="10" gap="0.6"/>
      <group enemy="drone" count="14" gap="0.4" delay="4"/>
    </wave>
    <wave bonus="280"><group enemy="drone" count="10" gap="1.4" health="220"/></wave>
    <wave bonus="290"><group enemy="warden" count="3" gap="3.5"/></wave>
    <wave bonus="300"><group enemy="dart" count="18" gap="0.6" health="220"/></wave>
    <wave bonus="310"><group enemy="bulwark" count="18" gap="0.45"/></wave>
    <wave bonus="320">
      <group enemy="drone" count="20" gap="0.35"/>
      <group enemy="dart" count="24" gap="0.25" delay="6"/>
    </wave>
    <wave bonus="330">
      <group enemy="bulwark" count="9" gap="0.6"/>
      <group enemy="drone" count="14" gap="0.35" delay="5"/>
      <group enemy="dart" count="20" gap="0.2" delay="11"/>
    </wave>
    <wave bonus="340">
      <group enemy="warden" count="3" gap="3"/>
      <group enemy="bulwark" count="6" gap="0.7" delay="1"/>
      <group enemy="dart" count="16" gap="0.25" delay="12"/>
    </wave>

    <!-- 31 to 40 -->
    <wave bonus="350"><group enemy="drone" count="34" gap="0.22"/></wave>
    <wave bonus="360"><group enemy="dart" count="56" gap="0.14"/></wave>
    <wave bonus="370"><group enemy="bulwark" count="8" gap="1.5" health="190"/></wave>
    <wave bonus="380">
      <group enemy="bulwark" count="12" gap="0.5"/>
      <group enemy="dart" count="30" gap="0.2" delay="8"/>
    </wave>
    <wave bonus="390"><group enemy="warden" count="4" gap="2.5"/></wave>
    <wave bonus="400"><group enemy="drone" count="12" gap="1.1" health="230"/></wave>
    <wave bonus="410"><group enemy="dart" count="24" gap="0.45" health="220"/></wave>
    <wave bonus="420"><group enemy="bulwark" count="22" gap="0.38"/></wave>
    <wave bonus="430">
      <group enemy="bulwark" count="10" gap="0.5"/>
      <group enemy="drone" count="20" gap="0.3" delay="5"/>
      <group enemy="dart" count="28" gap="0.15" delay="12"/>
    </wave>
    <wave bonus="440">
      <group enemy="warden" count="4" gap="2.5"/>
      <group enemy="bulwark" count="8" gap="0.7" delay="1"/>
      <group enemy="drone" count="14" gap="0.4" delay="8"/>
    </wave>
  </waves>
</rules>
