«template "declaration"»
<Properties xmlns="http://schemas.openxmlformats.org/officeDocument/2006/extended-properties">
  <Application>Mazebook</Application>
  <Slides>«len .Entries»</Slides>
</Properties>
