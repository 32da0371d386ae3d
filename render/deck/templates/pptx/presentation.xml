«template "declaration"»
<p:presentation «template "namespaces"»>
  <p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>
  <p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst>
  <p:sldIdLst>
    «- range .Slides»
    <p:sldId id="«.ID»" r:id="rId«.ID»"/>
    «- end»
  </p:sldIdLst>
  <p:sldSz cx="12192000" cy="6858000"/>
  <p:notesSz cx="6858000" cy="9144000"/>
  <p:defaultTextStyle>«template "text-style" 1800»</p:defaultTextStyle>
</p:presentation>
