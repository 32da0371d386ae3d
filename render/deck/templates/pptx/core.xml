«template "declaration"»
<cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">
  <dc:title>«xml .Title»</dc:title>
  <dc:description>«xml .Credit»</dc:description>
  <dc:language>«xml .OfficeLang»</dc:language>
</cp:coreProperties>
