«template "declaration"»
<p:presentation «template "namespaces"»>
  <p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>
  <p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst>
  <p:sldIdLst>
    «- range .Entries»
    <p:sldId id="«.ID»" r:id="rId«.ID»"/>
    «- end»
  </p:sldIdLst>
  <p:sldSz cx="12192000" cy="6858000"/>
  <p:notesSz cx="6858000" cy="9144000"/>
  <p:defaultTextStyle>«template "text-style" 1800»</p:defaultTextStyle>
  «- with .Sections»
  <p:extLst><p:ext uri="{521415D9-36F7-43E2-AB2F-B90AF26B5E84}">
    <p14:sectionLst xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main">
      «- range $i, $section := .»
      <p14:section name="«xml .Name»" id="{4D617A65-626F-4F6B-8000-«printf "%012X" $i»}"><p14:sldIdLst>«range .Entries»<p14:sldId id="«.ID»"/>«end»</p14:sldIdLst></p14:section>
      «- end»
    </p14:sectionLst>
  </p:ext></p:extLst>
  «- end»
</p:presentation>
