«template "declaration"»
<p:presentationPr «template "namespaces"»/>
