«template "declaration"»
<p:sld «template "namespaces"»>
  <p:cSld>
    «- /* Repeats the master's, so that a slide pasted into another deck keeps its margins. */»
    «template "background" .»
    <p:spTree>
      «template "tree"»
      «- /* The picture has its own title. This one sits above the page, for the outline and screen readers. */»
      <p:sp>
        «template "title"»
        <p:spPr><a:xfrm><a:off x="0" y="-1066800"/><a:ext cx="12192000" cy="914400"/></a:xfrm></p:spPr>
        <p:txBody><a:bodyPr anchor="b"/><a:lstStyle/><a:p><a:r><a:rPr lang="«xml .OfficeLang»"/><a:t>«xml .Slide.Title»</a:t></a:r></a:p></p:txBody>
      </p:sp>
      <p:pic>
        <p:nvPicPr><p:cNvPr id="3" name="Frame" descr="«xml .Slide.Alt»"/><p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>
        <p:blipFill><a:blip r:embed="rId2"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>
        <p:spPr><a:xfrm><a:off x="«.Box.Min.X»" y="«.Box.Min.Y»"/><a:ext cx="«.Box.Dx»" cy="«.Box.Dy»"/></a:xfrm>«template "rectangle"»</p:spPr>
      </p:pic>
    </p:spTree>
  </p:cSld>
  «template "master-colors"»
</p:sld>
