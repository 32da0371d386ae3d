«template "declaration"»
<p:notes «template "namespaces"»>
  <p:cSld>
    <p:spTree>
      «template "tree"»
      <p:sp>«template "slide-image"»<p:spPr/></p:sp>
      <p:sp>
        «template "notes"»
        <p:spPr/>
        <p:txBody>
          <a:bodyPr/><a:lstStyle/>
          «- range lines .Slide.Caption»
          <a:p><a:r><a:rPr lang="«xml $.OfficeLang»"/><a:t>«xml .»</a:t></a:r></a:p>
          «- end»
        </p:txBody>
      </p:sp>
    </p:spTree>
  </p:cSld>
  «template "master-colors"»
</p:notes>
