package page

import (
	"sync"

	"mazebook/render/story"
)

// Cache holds costly things that a site's files are made from. An output folder keeps them, out of sight,
// so that an edit pays only for what it changed.
type Cache struct {
	Files []File

	// Recall, if set, returns one of them that the folder has, and that is up to date.
	Recall func(path string) (content []byte, ok bool)
}

// add returns a Make that recalls the file where it can.
func (c *Cache) add(file File) func() ([]byte, error) {
	for _, other := range c.Files {
		if other.Path == file.Path {
			return other.Make
		}
	}
	get := sync.OnceValues(func() ([]byte, error) {
		if c.Recall != nil {
			if content, ok := c.Recall(file.Path); ok {
				return content, nil
			}
		}
		return file.Make()
	})
	c.Files = append(c.Files, File{file.Path, file.Key, get})
	return get
}

// composite is the body of a page whose parts are cached. The key covers all that any page may show.
type composite interface{ cacheParts(key story.Key) }
