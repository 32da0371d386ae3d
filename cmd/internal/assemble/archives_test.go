package main

import (
	"archive/zip"
	"bytes"
	"debug/buildinfo"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"mazebook/render/live/bundle/compile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var (
	localLink = regexp.MustCompile(`\]\(([^):#]+)(?:#[^)]*)?\)`)
	code      = regexp.MustCompile("(?m)`[^`]*`|^    .*")
)

func TestAnArchiveHasItsNoticesAndSoundLinks(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the program")
	}
	t.Chdir(checkout)
	top := t.TempDir()
	must(t, gather(top, compile.Platform{OS: runtime.GOOS, Arch: runtime.GOARCH}, nil))
	files := os.DirFS(top)
	read := func(name string) []byte {
		content, err := fs.ReadFile(files, name)
		must(t, err)
		return content
	}

	programs, err := fs.Glob(files, "mazebook*")
	must(t, err)
	program, err := buildinfo.Read(bytes.NewReader(read(programs[0])))
	must(t, err)
	wanted := []string{"==== Go ====", "SIL OPEN FONT LICENSE", "The FreeType Project LICENSE"}
	for _, module := range program.Deps {
		wanted = append(wanted, "==== "+module.Path+" ====")
	}
	notices := string(read("NOTICES.txt"))
	for _, text := range wanted {
		if !strings.Contains(notices, text) {
			t.Errorf("the notices lack %q", text)
		}
	}

	docs, err := fs.Glob(files, "docs/*.md")
	must(t, err)
	for _, doc := range append(docs, "README.md") {
		for _, link := range localLink.FindAllSubmatch(code.ReplaceAll(read(doc), nil), -1) {
			if _, err := fs.Stat(files, path.Join(path.Dir(doc), string(link[1]))); err != nil {
				t.Errorf("%s links to %s, which is not in the archive", doc, link[1])
			}
		}
	}
}

func TestWindowsGetsAZipAndOthersAProgramThatRuns(t *testing.T) {
	files := fstest.MapFS{"top/mazebook": {Data: []byte("program"), Mode: 0o755}}
	name, err := pack(t.TempDir(), compile.Platform{OS: "windows", Arch: "amd64"}, files)
	must(t, err)
	zipped, err := zip.OpenReader(name)
	must(t, err)
	defer zipped.Close()
	if got, _ := fs.ReadFile(zipped, "top/mazebook"); string(got) != "program" || filepath.Base(name) != "mazebook-windows-amd64.zip" {
		t.Errorf("%s holds %q", name, got)
	}

	name, err = pack(t.TempDir(), compile.Platform{OS: "linux", Arch: "amd64"}, files)
	must(t, err)
	if list := run(t, "tar", "-tzvf", name); !regexp.MustCompile(`-rwxr-xr-x .* top/mazebook`).MatchString(list) {
		t.Errorf("%s holds:\n%s", name, list)
	}
}
