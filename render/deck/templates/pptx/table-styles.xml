«template "declaration"»
«- define "rule"»<a:ln w="«.»"><a:solidFill><a:schemeClr val="tx2"/></a:solidFill></a:ln>«end»
<a:tblStyleLst xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" def="«.TableStyle»">
  <a:tblStyle styleId="«.TableStyle»" styleName="Mazebook">
    <a:wholeTbl>
      <a:tcTxStyle><a:fontRef idx="minor"><a:schemeClr val="tx1"/></a:fontRef><a:schemeClr val="tx1"/></a:tcTxStyle>
      <a:tcStyle><a:tcBdr><a:bottom>«template "rule" 6350»</a:bottom><a:insideH>«template "rule" 3175»</a:insideH></a:tcBdr><a:fill><a:noFill/></a:fill></a:tcStyle>
    </a:wholeTbl>
    <a:firstRow>
      <a:tcStyle><a:tcBdr><a:bottom>«template "rule" 19050»</a:bottom></a:tcBdr><a:fill><a:solidFill><a:schemeClr val="bg2"/></a:solidFill></a:fill></a:tcStyle>
    </a:firstRow>
  </a:tblStyle>
</a:tblStyleLst>
