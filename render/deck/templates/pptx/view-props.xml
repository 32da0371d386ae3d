«template "declaration"»
<p:viewPr «template "namespaces"»/>
