«template "declaration"»
<Properties xmlns="http://schemas.openxmlformats.org/officeDocument/2006/extended-properties">
  <Application>Mazebook</Application>
  <Slides>«len .Slides»</Slides>
  <Notes>«len .Slides»</Notes>
</Properties>
