«template "declaration"»
«- $plain := index .Layouts 1»
<p:sldMaster «template "namespaces"»>
  <p:cSld>
    <p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>
    <p:spTree>
      «template "tree"»
      <p:sp>
        <p:nvSpPr><p:cNvPr id="2" name="Title"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>
        <p:spPr>«template "place" $plain.Title»«template "rectangle"»</p:spPr>
        <p:txBody><a:bodyPr «template "no-insets"» anchor="ctr"><a:normAutofit/></a:bodyPr><a:p><a:r><a:t>Title</a:t></a:r></a:p></p:txBody>
      </p:sp>
      <p:sp>
        <p:nvSpPr><p:cNvPr id="3" name="Text"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="body" idx="1"/></p:nvPr></p:nvSpPr>
        <p:spPr>«template "place" $plain.Text»«template "rectangle"»</p:spPr>
        <p:txBody><a:bodyPr «template "no-insets"»><a:normAutofit/></a:bodyPr><a:p><a:r><a:t>Text</a:t></a:r></a:p></p:txBody>
      </p:sp>
      <p:sp>
        «template "number" 4»
        <p:spPr><a:xfrm><a:off x="«emu 1784»" y="«emu 1024»"/><a:ext cx="«emu 100»" cy="«emu 40»"/></a:xfrm>«template "rectangle"»</p:spPr>
        <p:txBody>
          <a:bodyPr «template "no-insets"» anchor="ctr"/>
          <a:lstStyle><a:lvl1pPr algn="r"><a:defRPr sz="1200"><a:solidFill><a:schemeClr val="tx2"/></a:solidFill></a:defRPr></a:lvl1pPr></a:lstStyle>
          «template "number-field"»
        </p:txBody>
      </p:sp>
    </p:spTree>
  </p:cSld>
  <p:clrMap «if .Dark»«template "dark"»«else»«template "light"»«end» «template "accents"»/>
  <p:sldLayoutIdLst>«range .Layouts»<p:sldLayoutId id="«printf "21474837%02d" .Number»" r:id="rId«.Number»"/>«end»</p:sldLayoutIdLst>
  <p:txStyles>
    <p:titleStyle><a:lvl1pPr algn="l"><a:defRPr sz="«font $plain.Title.Size»" b="1">«template "face" "mj"»</a:defRPr></a:lvl1pPr></p:titleStyle>
    <p:bodyStyle>
      «- range $i, $margin := .Margins»
      <a:lvl«add $i 1»pPr marL="«emu $margin»" indent="-«emu (index $.Margins 0)»">
        <a:spcBef><a:spcPct val="45000"/></a:spcBef><a:buFont typeface="Arial"/><a:buChar char="•"/>
        <a:defRPr sz="«font $plain.Text.Size»">«template "face" "mn"»</a:defRPr>
      </a:lvl«add $i 1»pPr>
      «- end»
    </p:bodyStyle>
    <p:otherStyle>«template "text-style" 1800»</p:otherStyle>
  </p:txStyles>
</p:sldMaster>
