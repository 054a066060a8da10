<?xml version="1.0" encoding="UTF-8"?>
<!-- Lengths are squares, speeds squares a second, times seconds and angles degrees. -->
<droids>
  <!-- The first three are the player's. -->
  <weapon id="missile" damage="14" speed="15" range="11" reload="0.36" blast="0.9" blast-damage="10"/>
  <weapon id="scatter" damage="9" speed="20" range="5.5" reload="0.45" shots="7" spread="6" ammo="16"/>
  <weapon id="rail" damage="60" speed="70" range="18" reload="0.7" pierces="true" ammo="10"/>
  <weapon id="bolt" damage="6" speed="9.5" range="8" reload="1" warning="0.35"/>
  <weapon id="burst" damage="8" speed="7.5" range="9" reload="1.3" warning="0.4" shots="3" spread="13"/>
  <weapon id="lance" damage="22" speed="30" range="13" reload="1.5" warning="0.95"/>
  <weapon id="salvo" damage="8" speed="7" range="12" reload="1" warning="0.45" shots="5" spread="17"
          blast="0.8" blast-damage="5"/>
  <weapon id="ring" damage="9" speed="5" range="12" reload="0.7" warning="0.4" shots="18" spread="20"/>

  <player armour="100" speed="4.6" blast="2"/>
  <scout armour="56" speed="3.2" sight="7" distance="3.5" cover="0.4" weapon="bolt" points="100" blast="0.8"/>
  <trooper armour="130" speed="2.2" sight="7.5" distance="5" cover="0.5" weapon="burst" points="250" blast="1.1"/>
  <sniper armour="70" speed="2.6" sight="9" distance="9" cover="1" weapon="lance" points="300" blast="0.8"/>
  <rammer armour="26" speed="4" sight="7" points="120" blast="1.5" blast-damage="22"/>
  <warden armour="1700" speed="1.4" sight="12" distance="5" weapon="salvo" rage="ring" points="3000" blast="4"/>
  <barrel armour="8" points="10" blast="2.3" blast-damage="90"/>
  <cracked armour="40" points="5"/>

  <repair armour="40"/>
  <score clear="1000" armour="10" second="20" par="120"/>
</droids>
