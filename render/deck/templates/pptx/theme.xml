«template "declaration"»
«- define "fonts"»<a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/><a:font script="Hans" typeface="Microsoft YaHei"/>«end»
«- define "fill"»<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>«end»
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Mazebook">
  <a:themeElements>
    <a:clrScheme name="Mazebook">
      «- $c := .Colours»
      <a:dk1><a:srgbClr val="«if .Dark»«$c.paper»«else»«$c.text»«end»"/></a:dk1>
      <a:lt1><a:srgbClr val="«if .Dark»«$c.text»«else»«$c.paper»«end»"/></a:lt1>
      <a:dk2><a:srgbClr val="«if .Dark»«$c.panel»«else»«$c.muted»«end»"/></a:dk2>
      <a:lt2><a:srgbClr val="«if .Dark»«$c.muted»«else»«$c.panel»«end»"/></a:lt2>
      <a:accent1><a:srgbClr val="«$c.current»"/></a:accent1>
      <a:accent2><a:srgbClr val="«$c.waiting»"/></a:accent2>
      <a:accent3><a:srgbClr val="«$c.done»"/></a:accent3>
      <a:accent4><a:srgbClr val="«$c.answer»"/></a:accent4>
      <a:accent5><a:srgbClr val="«$c.danger»"/></a:accent5>
      <a:accent6><a:srgbClr val="«$c.green»"/></a:accent6>
      <a:hlink><a:srgbClr val="«$c.current»"/></a:hlink>
      <a:folHlink><a:srgbClr val="«$c.keyword»"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="Mazebook">
      <a:majorFont>«template "fonts"»</a:majorFont>
      <a:minorFont>«template "fonts"»</a:minorFont>
    </a:fontScheme>
    «- /* The schema asks for three styles in each list. */»
    <a:fmtScheme name="Mazebook">
      <a:fillStyleLst>«range 3»«template "fill"»«end»</a:fillStyleLst>
      <a:lnStyleLst>«range 3»<a:ln w="19050">«template "fill"»</a:ln>«end»</a:lnStyleLst>
      <a:effectStyleLst>«range 3»<a:effectStyle><a:effectLst/></a:effectStyle>«end»</a:effectStyleLst>
      <a:bgFillStyleLst>«range 3»«template "fill"»«end»</a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
