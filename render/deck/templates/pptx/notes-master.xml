«template "declaration"»
<p:notesMaster «template "namespaces"»>
  <p:cSld>
    <p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>
    <p:spTree>
      «template "tree"»
      <p:sp>
        «template "slide-image"»
        <p:spPr><a:xfrm><a:off x="381000" y="685800"/><a:ext cx="6096000" cy="3429000"/></a:xfrm>«template "rectangle"»</p:spPr>
      </p:sp>
      <p:sp>
        «template "notes"»
        <p:spPr><a:xfrm><a:off x="381000" y="4343400"/><a:ext cx="6096000" cy="4114800"/></a:xfrm>«template "rectangle"»</p:spPr>
        «template "no-text"»
      </p:sp>
    </p:spTree>
  </p:cSld>
  <p:clrMap «template "light"» «template "accents"»/>
  <p:notesStyle>«template "text-style" 1400»</p:notesStyle>
</p:notesMaster>
