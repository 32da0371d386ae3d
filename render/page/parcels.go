package page

import (
	"encoding/json"
	"path"
	"strings"

	"mazebook/render/live/bundle"
	"mazebook/render/story"
)

// addDownloads adds copies of the files that a page on disk could otherwise only show, for assets/download.js to save.
func (s *Site) addDownloads() {
	var programs []File
	var key story.Key
	for i, file := range s.Files {
		switch {
		case strings.HasPrefix(file.Path, "programs/"):
			programs, key = append(programs, file), key.With(file.Path).And(file.Key)
		case strings.HasPrefix(file.Path, "decks/") && path.Ext(file.Path) == ".gif" && !bundle.Present(): // an engine draws them again
			s.Files[i].Make = forTwo(file.Make)
			s.addParcel(file.Path, file.Key, s.Files[i].Make)
		}
	}
	if programs == nil {
		return
	}
	s.addParcel("programs", key, func() ([]byte, error) {
		texts := map[string]string{}
		for _, program := range programs {
			text, err := program.Make()
			if err != nil {
				return nil, err
			}
			texts[program.Path] = string(text)
		}
		return json.Marshal(texts)
	})
}
