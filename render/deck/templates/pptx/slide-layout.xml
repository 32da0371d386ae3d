«template "declaration"»
<p:sldLayout «template "namespaces"» «with .Type»type="«.»"«else»userDrawn="1"«end» preserve="1">
  <p:cSld name="«.Name»">
    <p:spTree>
      «template "tree"»
      <p:sp>
        <p:nvSpPr><p:cNvPr id="2" name="Title"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph «.TitleKind»/></p:nvPr></p:nvSpPr>
        «- if eq .Type "obj"»
        <p:spPr/>«template "prompt" "Title"»
        «- else»
        <p:spPr>«template "place" .Title»</p:spPr>
        <p:txBody>
          <a:bodyPr «template "no-insets"» anchor="«if .Type»b«else»ctr«end»"><a:normAutofit/></a:bodyPr>
          <a:lstStyle><a:lvl1pPr algn="l"><a:defRPr sz="«font .Title.Size»"/></a:lvl1pPr></a:lstStyle>
          <a:p><a:r><a:t>Title</a:t></a:r></a:p>
        </p:txBody>
        «- end»
      </p:sp>
      «- if .HasText»
      <p:sp>
        <p:nvSpPr><p:cNvPr id="3" name="Text"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph «.TextKind»/></p:nvPr></p:nvSpPr>
        <p:spPr>«template "place" .Text»</p:spPr>
        <p:txBody>
          <a:bodyPr «template "no-insets"» anchor="«.Anchor»"><a:normAutofit/></a:bodyPr>
          <a:lstStyle>«range $level := 3»<a:lvl«add $level 1»pPr><a:defRPr sz="«font $.Text.Size»"/></a:lvl«add $level 1»pPr>«end»</a:lstStyle>
          <a:p><a:r><a:t>Text</a:t></a:r></a:p>
        </p:txBody>
      </p:sp>
      «- end»
      «- if .HasPageCount»
      <p:sp>«template "number" 12»<p:spPr/><p:txBody><a:bodyPr/>«template "number-field"»</p:txBody></p:sp>
      «- end»
    </p:spTree>
  </p:cSld>
  <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sldLayout>
