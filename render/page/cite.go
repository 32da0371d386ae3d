package page

import (
	"mazebook/render/code"
	"mazebook/render/ink"
	"mazebook/render/story"
)

// citing is what the Cite dialog must know of the site's own files, and what else it may offer.
type citing struct {
	Licence string
	Theme   ink.Theme
	Code    code.Language
	Packed  bool
	Codes   []code.Language
}

// Citing fills the Cite dialog.
func (v *view) Citing() citing {
	return citing{story.LicenceURL, v.site.Theme, v.site.Code, v.site.Packed, code.Languages}
}
