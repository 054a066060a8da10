<?xml version="1.0" encoding="UTF-8"?>
<level title="Lesson 3: Hyper" difficulty="easy" order="3"
       about="Four dimensions: each level is now a cube.">
  <well x="2" y="2" z="2" depth="10"/>
  <pieces>
    <every cells="1"/>
    <every cells="2" weight="2"/>
    <piece cells="0,0,0,0  1,0,0,0  0,1,0,0"/>
  </pieces>
  <fall speed="1"/>
  <goal marathon="4" sprint="5"/>
  <look>
    <lesson until="slide">A level was a square. Now it is a cube, so {up} and {down} slide the piece up and down within it.</lesson>
    <lesson until="land">You are looking down the well: the smallest cube is its floor. Press {drop} and watch the piece shrink onto it.</lesson>
    <lesson until="turn">{spin}, {roll} and {pitch} turn a piece within its level. {tip-side}, {tip-front} and {tip-up} tip it across two.</lesson>
    <lesson until="clear">Steer the white outline onto the dots in the slice marked Floor, and fill all eight cells.</lesson>
    <lesson>That is all there is to four dimensions. Clear four levels to finish; {hint} gives a hint.</lesson>
  </look>
</level>
