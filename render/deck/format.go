package deck

// Format is a kind of export. Its value is its name after --as.
type Format string

// The formats.
const (
	AsPPTX   Format = "pptx"
	AsPDF    Format = "pdf"
	AsGIF    Format = "gif"
	AsSheet  Format = "sheet"
	AsPNG    Format = "png"
	AsSVG    Format = "svg"
	AsBeamer Format = "beamer"
	AsMarp   Format = "marp"
	AsZip    Format = "zip" // a packed book
)
