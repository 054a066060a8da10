<rules>
  <upgrade id="power" price="20" step="15" gain="0.2"/>
  <upgrade id="reload" price="20" step="15" gain="0.18"/>
  <upgrade id="blast" price="20" step="15" gain="0.12"/>
  <upgrade id="repair" price="20" step="15" gain="0.3"/>
</rules>
