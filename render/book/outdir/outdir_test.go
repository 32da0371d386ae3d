package outdir

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/cespare/xxhash/v2"
)

type files = map[string]string

// update brings dir to hold the given files. If it is not to finish, it stops as a killed run would.
func update(dir string, wanted files, finish bool) (Outcome, error) {
	f, err := Open(dir, "build", func() {})
	if err != nil {
		return Outcome{}, err
	}
	defer f.Close()
	var entries []Entry
	for name, content := range wanted {
		entries = append(entries, Entry{name, xxhash.Sum64String(content)})
	}
	killed := errors.New("killed")
	outcome, err := f.Update(Contents{Entries: entries, Source: func(_ func(string) bool, put func(File) error) (err error) {
		for name, content := range wanted {
			err = errors.Join(err, put(File{name, []byte(content)}))
		}
		if err == nil && !finish {
			return killed
		}
		return err
	}})
	if errors.Is(err, killed) {
		err = nil
	}
	return outcome, err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustUpdate(t *testing.T, dir string, wanted files) Outcome {
	t.Helper()
	outcome, err := update(dir, wanted, true)
	must(t, err)
	return outcome
}

func put(t *testing.T, dir, name, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666))
}

// expect compares everything in dir but our records, empty folders included.
func expect(t *testing.T, dir string, want files) {
	t.Helper()
	got := files{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if inside, _ := os.ReadDir(filepath.Join(dir, name)); name != "." && len(inside) == 0 && name != ledgerFile && name != lockFile {
			content, _ := os.ReadFile(filepath.Join(dir, name))
			got[name] = string(content)
		}
		return err
	}))
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

const page = "<html>a page of ours, of some length</html>"

func TestOnlyOurUnwantedFilesAreRemoved(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "a/notes.txt", "mine")
	mustUpdate(t, dir, files{"a/1": page, "b/c/2": page, "edited": page})
	put(t, dir, "edited", page[:20])
	if got := mustUpdate(t, dir, files{"a/1": page}); got.Written != 0 || got.Removed != 1 || len(got.Spared) != 1 {
		t.Errorf("%+v", got)
	}
	mustUpdate(t, dir, nil)
	expect(t, dir, files{"a/notes.txt": "mine", "edited": page[:20]})
	if _, err := os.Stat(filepath.Join(dir, recordsDir)); err == nil {
		t.Error("the records outlive the last of our files")
	}
}

func TestAnEditedFileIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	for _, edited := range []string{page[:20], "x", page + "more", strings.Replace(page, "ours", "mine", 1)} {
		for _, next := range []string{page, "a new page"} {
			dir := t.TempDir()
			mustUpdate(t, dir, files{"a": "old", "p": page, "z": "old"})
			put(t, dir, "p", edited)
			if _, err := update(dir, files{"a": "new", "new/b": "new", "p": next}, true); !errors.Is(err, ErrNotOurs) {
				t.Errorf("%q: %v", edited, err)
			}
			expect(t, dir, files{"a": "old", "p": edited, "z": "old"})
		}
	}
}

func TestWhatCannotBeAnybodysWorkIsRestored(t *testing.T) {
	const png = "\x89PNG\r\n\x1a\n some pixels IEND\xae\x42\x60\x82"
	dir, all := t.TempDir(), files{"empty": page, "missing": page, "cut.png": png}
	mustUpdate(t, dir, all)
	put(t, dir, "empty", "")
	put(t, dir, "cut.png", png[:12])
	must(t, os.Remove(filepath.Join(dir, "missing")))
	mustUpdate(t, dir, all)
	expect(t, dir, all)
}

func TestACopyWithoutOurRecordsIsTakenOverWholeOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "same", page)
	put(t, dir, "crlf", "a\r\nb\r\n")
	if _, err := update(dir, files{"same": page, "crlf": "other\n"}, true); !errors.Is(err, ErrNotOurs) {
		t.Errorf("got %v", err)
	}
	expect(t, dir, files{"same": page, "crlf": "a\r\nb\r\n"})
	if got := mustUpdate(t, dir, files{"same": page, "crlf": "a\nb\n"}); got.Written != 1 {
		t.Errorf("%+v", got)
	}
	mustUpdate(t, dir, files{"same": "changed"})
	expect(t, dir, files{"same": "changed"})
}

func TestACloneWithOtherLineEndsIsStillOurs(t *testing.T) {
	dir := t.TempDir()
	mustUpdate(t, dir, files{"stays": "a\n", "changes": "b\n", "goes": "c\n"})
	for _, name := range []string{"stays", "changes", "goes", ledgerFile} {
		text, err := os.ReadFile(filepath.Join(dir, name))
		must(t, err)
		put(t, dir, name, strings.ReplaceAll(string(text), "\n", "\r\n"))
	}
	mustUpdate(t, dir, files{"stays": "a\n", "changes": "new\n"})
	expect(t, dir, files{"stays": "a\n", "changes": "new\n"})
}

func TestANameMayChangeItsSpelling(t *testing.T) {
	for old, renamed := range map[string]string{"Garden": "garden", "caf\u00e9": "cafe\u0301"} {
		dir := t.TempDir()
		mustUpdate(t, dir, files{"frames/" + old + "/1": page, "frames/" + old + "/2": page})
		// This is how it looks where the disk ignores the difference, and there it changes nothing.
		put(t, dir, "frames/"+renamed+"/1", page)
		mustUpdate(t, dir, files{"frames/" + renamed + "/1": "new"})
		expect(t, dir, files{"frames/" + renamed + "/1": "new"})
	}
}

func TestNamesThatSomeDisksConfuseAreRefused(t *testing.T) {
	for _, twins := range []files{{"en/Gallery.html": "a", "en/gallery.html": "b"}, {"A/1": "a", "a/2": "b"}} {
		dir := t.TempDir()
		if _, err := update(dir, twins, true); err == nil || !strings.Contains(err.Error(), "one name on Windows") {
			t.Errorf("got %v", err)
		}
		expect(t, dir, files{})
	}
}

func TestWindowsIsGivenTimeToLetGoOfAFile(t *testing.T) {
	defer func(was bool, pause time.Duration) { onWindows, longestPause = was, pause }(onWindows, longestPause)
	onWindows, longestPause = true, 4*time.Millisecond
	failing := func(times int, cause error) func() error {
		return func() error {
			if times--; times < 0 {
				return nil
			}
			return &os.LinkError{Op: "rename", Err: cause}
		}
	}
	must(t, patiently(failing(3, sharingViolation)))
	if err := patiently(failing(99, accessDenied)); !errors.Is(err, errHeld) {
		t.Errorf("a file that stays open: %v", err)
	}
	if err := patiently(failing(1, fs.ErrNotExist)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("another error: %v", err)
	}
}

func TestAStoppedRunIsTakenUpOrUndone(t *testing.T) {
	dir := t.TempDir()
	mustUpdate(t, dir, files{"same-size": "old"})
	_, err := update(dir, files{"same-size": "new", "x/done": page}, false)
	must(t, err)
	journal, err := os.ReadFile(filepath.Join(dir, journalFile))
	must(t, err)
	put(t, dir, journalFile, string(describe(1, []byte(page)).appendLine(journal, "y/begun"))+"12 34 to")
	put(t, dir, partName("y/begun"), page[:9])

	mustUpdate(t, dir, files{"same-size": "old"})
	expect(t, dir, files{"same-size": "old"})
}

func TestNothingLeadsOutside(t *testing.T) {
	outside := t.TempDir()
	dir := filepath.Join(outside, "out")
	put(t, outside, "precious", page)
	mustUpdate(t, dir, files{"p": page})
	if err := os.Symlink(outside, filepath.Join(dir, "link")); err != nil {
		t.Skip(err)
	}
	for _, name := range []string{"../precious", "link/precious", "link/new", "/new", recordsDir + "/ledger"} {
		if _, err := update(dir, files{name: "x"}, true); err == nil {
			t.Errorf("wrote %s", name)
		}
	}
	r := describe(1, []byte(page))
	put(t, dir, ledgerFile, string(formatLedger("build", map[string]record{"p": r, "../precious": r, "link/precious": r})))
	mustUpdate(t, dir, nil)
	expect(t, outside, files{"precious": page})
}

func TestRecordsOfALaterVersionAreLeftAlone(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, ledgerFile, "mazebook-ledger 2 build\n")
	if _, err := update(dir, files{"p": page}, true); err == nil || !strings.Contains(err.Error(), "this version") {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, ledgerFile)); err != nil {
		t.Error(err)
	}
}
