«template "declaration"»
«- define "fonts"»<a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/>«end»
«- define "fill"»<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>«end»
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Mazebook">
  <a:themeElements>
    <a:clrScheme name="Mazebook">
      <a:dk1><a:srgbClr val="1B1F27"/></a:dk1>
      <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
      <a:dk2><a:srgbClr val="3D4554"/></a:dk2>
      <a:lt2><a:srgbClr val="EDEFF3"/></a:lt2>
      <a:accent1><a:srgbClr val="0072B2"/></a:accent1>
      <a:accent2><a:srgbClr val="E69F00"/></a:accent2>
      <a:accent3><a:srgbClr val="009E73"/></a:accent3>
      <a:accent4><a:srgbClr val="D55E00"/></a:accent4>
      <a:accent5><a:srgbClr val="56B4E9"/></a:accent5>
      <a:accent6><a:srgbClr val="CC79A7"/></a:accent6>
      <a:hlink><a:srgbClr val="0072B2"/></a:hlink>
      <a:folHlink><a:srgbClr val="CC79A7"/></a:folHlink>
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
