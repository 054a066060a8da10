<?xml version="1.0" encoding="UTF-8"?>
<rules>
  <enemy id="drone" name="Drone" plural="Drones" help="Steady and plain"
         health="44" speed="1.7" bounty="11">
    <look size="0.25">
      <shape color="red">
        <ngon count="3" radius="1" fill="0.2" width="0.15" glow="0.45"/>
      </shape>
    </look>
  </enemy>

  <enemy id="dart" name="Dart" plural="Darts" help="Fast and fragile. Slow them"
         health="19" speed="3" bounty="6">
    <look size="0.16">
      <shape color="#ff7ae0">
        <ngon count="4" radius="1" fill="0.25" width="0.2" glow="0.7"/>
      </shape>
    </look>
  </enemy>

  <enemy id="bulwark" name="Bulwark" plural="Bulwarks" help="Armoured. Use missiles"
         health="105" speed="1.2" bounty="22" lives="2">
    <look size="0.26">
      <shape color="yellow">
        <ngon count="5" radius="1" fill="0.2" width="0.15" glow="0.45"/>
        <ngon count="5" radius="0.5" angle="36"/>
      </shape>
    </look>
  </enemy>

  <enemy id="warden" name="Warden" plural="Wardens" help="Shielded boss. Use lasers"
         health="480" speed="1.1" bounty="150" lives="5">
    <look size="0.48">
      <shape color="red">
        <star count="8" radius="1" inner-radius="0.72" fill="0.2" glow="0.45"/>
        <ngon count="4" radius="0.42" color="white"/>
      </shape>
    </look>
  </enemy>
</rules>
