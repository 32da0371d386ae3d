package deck

import (
	"io/fs"
	"path"
	"strings"
)

// sourceFormats says which format a file at the top of an export's folder belongs to.
var sourceFormats = map[string]Format{".tex": AsBeamer, ".md": AsMarp, ".png": AsPNG, ".svg": AsSVG}

// Share lets exports of different formats lie in one folder. It says where the pictures of this
// format may go, and which files belong to the others.
func Share(folder fs.FS, format Format) (pictures string, theirs func(name string) bool) {
	var sources strings.Builder
	for _, name := range []string{"main.tex", "run.tex", "slides.md"} {
		if sourceFormats[path.Ext(name)] != format {
			text, _ := fs.ReadFile(folder, name) // most often there is none
			sources.Write(text)
		}
	}
	if pictures = "frames/"; strings.Contains(sources.String(), pictures) {
		pictures = string(format) + "/"
	}
	return pictures, func(name string) bool {
		if path.Dir(name) == "." {
			return sourceFormats[path.Ext(name)] != format
		}
		return !strings.HasPrefix(name, pictures) && strings.Contains(sources.String(), name)
	}
}
