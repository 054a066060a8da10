<?xml version="1.0" encoding="UTF-8"?>
<!-- Sets of pieces. A cell is x,y,z,w. Three weights are for easy, medium and hard. -->
<pieces>
  <set id="classic">
    <piece weight="10 5 2" cells="0,0,0,0"/> <!-- Single -->
    <piece weight="5 3 1" cells="0,0,0,0  1,0,0,0"/> <!-- Domino -->
    <piece weight="5 2 1" cells="0,0,0,0  1,0,0,0  0,1,0,0"/> <!-- L -->
    <piece cells="0,0,0,0  1,0,0,0  0,1,0,0  1,1,0,0"/> <!-- Square -->
    <piece cells="0,0,0,0  1,0,0,0  1,1,0,0  1,1,1,0"/> <!-- Skew -->
    <piece cells="0,0,0,0  1,0,0,0  0,1,0,0  0,0,1,0"/> <!-- Tripod -->
  </set>
  <set id="small">
    <every cells="1"/>
    <every cells="2" weight="2"/>
    <every cells="3"/>
  </set>
  <set id="four">
    <every cells="4"/>
  </set>
  <set id="five">
    <every cells="5"/>
  </set>
</pieces>
