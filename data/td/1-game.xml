<?xml version="1.0" encoding="UTF-8"?>
<!-- Rules files load in name order, and the digits put these before a mod's. See docs/modding.md. -->
<rules>
  <game difficulty="beginner" daily="daily" refund="75" waves-at-once="4"
        interest="4" interest-cap="80" early="60" endless="8"/>
  <score bounty="10" wave="1000" life="2500" worth="1" two-stars="50" three-stars="100"/>

  <difficulty id="beginner" waves="standard" money="500" lives="20">
    <health start="80" step="10" curve="0.7"/>
  </difficulty>
  <difficulty id="intermediate" waves="standard" money="500" lives="20">
    <health start="100" step="16" curve="1.6"/>
  </difficulty>
  <difficulty id="advanced" waves="standard" money="550" lives="20">
    <health start="105" step="11" curve="2.3"/>
  </difficulty>
  <difficulty id="daily" waves="standard" count="30" money="550" lives="20">
    <health start="100" step="16" curve="1.6"/>
  </difficulty>

  <perk id="overcharge" name="Overcharge" help="Every tower hits harder" limit="5" damage="6"/>
  <perk id="optics" name="Optics" help="Every tower reaches farther" limit="3" range="6"/>
  <perk id="salvage" name="Salvage" help="Every kill pays more" limit="3" bounty="15"/>
  <perk id="dividend" name="Dividend" help="Savings earn more" limit="3" interest="2" vault="50"/>
  <perk id="bastion" name="Bastion" help="The core takes more hits" limit="4" lives="5"/>
</rules>
