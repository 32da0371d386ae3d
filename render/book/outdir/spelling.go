package outdir

import (
	"fmt"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// fold gives one text for the names that Windows or macOS take for the same.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// spellings holds the planned files and their folders, by folded name.
type spellings map[string]string

// spell refuses paths that could not lie side by side on every disk.
func spell(entries []Entry) (spellings, error) {
	s := make(spellings, len(entries))
	for _, entry := range entries {
		for name := entry.Path; name != "."; name = path.Dir(name) {
			folded := fold(name)
			if other, taken := s[folded]; other == name {
				break
			} else if taken {
				return nil, fmt.Errorf("%s and %s would be one name on Windows and macOS; rename the file that one of them comes from", other, name)
			}
			s[folded] = name
		}
	}
	return s, nil
}

// Portable returns an error if two of the paths could not lie side by side on every disk.
func Portable(entries []Entry) error {
	_, err := spell(entries)
	return err
}

// respelled finds our files whose name, or whose folder's, is now planned in another spelling. It keys them by folded name.
func (s spellings) respelled(records map[string]record) map[string]string {
	found := map[string]string{}
	for file := range records {
		for name := file; name != "."; name = path.Dir(name) {
			if planned, ok := s[fold(name)]; ok {
				if planned != name {
					found[fold(file)] = file
				}
				break
			}
		}
	}
	return found
}
