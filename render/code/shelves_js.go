package code

// The page's engine has neither the programs nor the highlighter. It is handed the listings ready made.
var shelves [len(facts)]func() shelf

// Use gives Find the listings that All made.
func Use(listings []*Listing) {
	for _, language := range Languages {
		s := shelf{}
		shelves[language] = func() shelf { return s }
	}
	for _, listing := range listings {
		shelves[listing.Language]()[listing.Name] = func() *Listing { return listing }
	}
}
