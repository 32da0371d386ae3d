«template "declaration"»
<p:sldLayout «template "namespaces"» type="titleOnly" preserve="1">
  <p:cSld name="Title Only">
    <p:spTree>
      «template "tree"»
      <p:sp>«template "title"»<p:spPr/>«template "no-text"»</p:sp>
    </p:spTree>
  </p:cSld>
  «template "master-colors"»
</p:sldLayout>
