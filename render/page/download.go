package page

import (
	"encoding/json"
	"strings"

	"mazebook/render/story"
)

// addDownloads adds copies of the files that a page on disk could otherwise only show, for assets/download.js to save.
func (s *Site) addDownloads() {
	var programs []File
	var key story.Key
	for _, file := range s.Files {
		if strings.HasPrefix(file.Path, "programs/") {
			programs, key = append(programs, file), key.With(file.Path).And(file.Key)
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
