//go:build !js

package story

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

// ReadText is ReadPublic for text, which it returns as UTF-8 with plain line ends.
func (c Course) ReadText(file string) ([]byte, error) {
	if err := c.checkPublic(file); err != nil {
		return nil, err
	}
	return c.readText(file)
}

// ReadPublic returns a file that is to be published as it is.
func (c Course) ReadPublic(file string) ([]byte, error) {
	if err := c.checkPublic(file); err != nil {
		return nil, err
	}
	return fs.ReadFile(c, file)
}

// checkPublic refuses a file that its author may not know would be published:
// a hidden one, or one that a symbolic link fetches from elsewhere.
func (c Course) checkPublic(file string) error {
	info, err := fs.Stat(c, file)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file", c.Name(file))
	}
	if isHidden(file) {
		return fmt.Errorf("%s is hidden, so it is not published; move it to a name without the leading dot", c.Name(file))
	}
	if c.isBuiltIn() {
		return nil
	}
	return c.checkLinks(file)
}

func isHidden(file string) bool {
	return slices.ContainsFunc(strings.Split(file, "/"), func(part string) bool { return strings.HasPrefix(part, ".") })
}

// checkLinks accepts symbolic links that stay in the course. A language's folder, mazes/ and programs/ are part of it wherever they lie.
func (c Course) checkLinks(file string) error {
	target, err := c.realPath(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil // the course is not on a disk
	} else if err != nil {
		return err
	}
	roots := []string{"."}
	if top, _, nested := strings.Cut(file, "/"); nested && isCourseFolder(top) {
		roots = append(roots, top)
	}
	for _, root := range roots {
		dir, err := c.realPath(root)
		if err != nil {
			return err
		}
		if inside, err := filepath.Rel(dir, target); err == nil && !isHidden(filepath.ToSlash(inside)) { // .. counts as hidden
			return nil
		}
	}
	return fmt.Errorf("%s leads by a symbolic link to %s, which is hidden or outside the course; to publish it, copy it in", c.Name(file), target)
}

func (c Course) realPath(file string) (string, error) {
	absolute, err := filepath.Abs(filepath.Join(c.Dir, filepath.FromSlash(file)))
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}
