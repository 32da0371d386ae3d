package page

import (
	"mazebook/render/code"
)

// licenceURL is the address of the licence of the lessons and pictures.
const licenceURL = "https://creativecommons.org/licenses/by/4.0/"

// citing is what the Cite dialog must know of the site's own files, and what else it may offer.
type citing struct {
	Licence string
	Code    code.Language
	Packed  bool
	Codes   []code.Language
}

// Citing fills the Cite dialog.
func (v *view) Citing() citing {
	return citing{licenceURL, v.site.Code, v.site.Packed, code.Languages}
}
