<?xml version="1.0" encoding="UTF-8"?>
<level title="Tesseract" difficulty="medium" order="7"
       about="A 3×3×3 well with slides, kicks and a piece to hold.">
  <well x="3" y="3" z="3" depth="9"/>
  <pieces>
    <every cells="1"/>
    <every cells="2" weight="2"/>
    <every cells="3" weight="2"/>
    <every cells="4"/>
  </pieces>
  <fall speed="3" speed-up="600"/>
  <goal marathon="40" sprint="4"/>
</level>
