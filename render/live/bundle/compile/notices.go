package compile

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.(txt|md))?$|^ftl\.txt$`)

// Notices returns the licences of all that is linked into the targets:
// Go itself, each module, and any package that has a licence of its own, as the fonts do.
func Notices(targets ...Target) (string, error) {
	goroot, err := targets[0].Go("env", "GOROOT")
	if err != nil {
		return "", err
	}
	owners := map[string]string{goroot: "Go"} // by folder
	folders, modules := []string{goroot}, []string{}
	for _, target := range targets {
		list, err := target.Go("list", "-deps", "-f", "{{with .Module}}{{.Path}}\t{{.Dir}}\t{{$.ImportPath}}\t{{$.Dir}}{{end}}", target.Package)
		if err != nil {
			return "", err
		}
		for line := range strings.Lines(list) {
			fields := strings.Split(strings.TrimSpace(line), "\t")
			module, moduleDir, importPath, dir := fields[0], fields[1], fields[2], fields[3]
			licences := filepath.Join(moduleDir, "licenses") // where a module with a choice of licences keeps them
			files := filepath.Join(dir, "files")             // where a package keeps what it embeds
			owners[files], owners[dir], owners[moduleDir], owners[licences] = importPath, importPath, module, module
			folders, modules = append(folders, moduleDir, licences, dir, files), append(modules, moduleDir)
		}
	}
	slices.SortFunc(folders, func(a, b string) int { return strings.Compare(owners[a]+" "+a, owners[b]+" "+b) })
	var notices strings.Builder
	for _, dir := range slices.Compact(folders) {
		texts, err := noticesIn(os.DirFS(dir))
		if err != nil {
			return "", err
		}
		if len(texts) == 0 && slices.Contains(modules, dir) {
			return "", fmt.Errorf("%s has no licence file in %s", owners[dir], dir)
		}
		for _, text := range texts {
			fmt.Fprintf(&notices, "==== %s ====\n\n%s\n\n", owners[dir], text)
		}
	}
	return notices.String(), nil
}

func noticesIn(dir fs.FS) (texts []string, err error) {
	names, _ := fs.Glob(dir, "*") // the pattern is sound
	for _, name := range names {
		if !noticeFile.MatchString(name) {
			continue
		}
		text, err := fs.ReadFile(dir, name)
		if err != nil {
			return nil, err
		}
		texts = append(texts, strings.ToValidUTF8(strings.ReplaceAll(strings.TrimSpace(string(text)), "\r", ""), "?"))
	}
	return texts, nil
}
