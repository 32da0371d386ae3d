package outdir

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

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
	if err := f.Plan(entries, Truncated); err != nil {
		return Outcome{}, err
	}
	for name, content := range wanted {
		if f.Stale(name) {
			err = errors.Join(err, f.Write(File{name, []byte(content)}))
		}
	}
	if err != nil || !finish {
		return Outcome{}, err
	}
	return f.Finish(nil)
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

func TestTruncatedFilesAreRestoredAndEditedOnesRefused(t *testing.T) {
	for content, ours := range map[string]bool{
		"": true, page[:3]: true, page[:20]: true, page[:len(page)-1]: true,
		page[:12] + "new end": false, "x": false, page + "more": false, strings.Replace(page, "ours", "mine", 1): false, strings.Replace(page, "ours", "", 1): false,
	} {
		dir := t.TempDir()
		mustUpdate(t, dir, files{"p": page})
		put(t, dir, "p", content)
		_, err := update(dir, files{"p": page}, true)
		if ours {
			must(t, err)
			expect(t, dir, files{"p": page})
		} else {
			if !errors.Is(err, ErrNotOurs) {
				t.Errorf("%q: %v", content, err)
			}
			expect(t, dir, files{"p": content})
		}
	}
}

func TestFilesWrittenTogetherAreAllOrNone(t *testing.T) {
	dir := t.TempDir()
	mustUpdate(t, dir, files{"a": "old", "b": page})
	put(t, dir, "b", "edited")
	f, err := Open(dir, "build", func() {})
	must(t, err)
	must(t, f.Plan([]Entry{{"a", 1}, {"new/c", 1}, {"b", 1}}, Truncated))
	if err := f.Write(File{"a", []byte("new")}, File{"new/c", nil}, File{"b", []byte(page)}); !errors.Is(err, ErrNotOurs) {
		t.Errorf("got %v", err)
	}
	f.Close()
	must(t, os.Remove(filepath.Join(dir, journalFile)))
	expect(t, dir, files{"a": "old", "b": "edited"})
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
