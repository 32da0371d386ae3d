«template "declaration"»
<p:sldMaster «template "namespaces"»>
  <p:cSld>
    «template "background" .»
    <p:spTree>
      «template "tree"»
      <p:sp>
        «template "title"»
        <p:spPr><a:xfrm><a:off x="609600" y="304800"/><a:ext cx="10972800" cy="914400"/></a:xfrm>«template "rectangle"»</p:spPr>
        «template "no-text"»
      </p:sp>
    </p:spTree>
  </p:cSld>
  <p:clrMap «if .Dark»«template "dark"»«else»«template "light"»«end» «template "accents"»/>
  <p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>
  <p:txStyles>
    <p:titleStyle>«template "text-style" 3200»</p:titleStyle>
    <p:bodyStyle>«template "text-style" 2400»</p:bodyStyle>
    <p:otherStyle>«template "text-style" 1800»</p:otherStyle>
  </p:txStyles>
</p:sldMaster>
