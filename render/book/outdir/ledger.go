package outdir

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// The folder's own records. The ledger lists the files that a finished run left. The journal
// lists, in the same form, those that an unfinished run has begun to write since.
const (
	recordsDir  = ".mazebook"
	ledgerFile  = recordsDir + "/ledger"
	journalFile = recordsDir + "/journal"
	lockFile    = recordsDir + "/lock"
	header      = "mazebook-ledger 1 "
)

// CacheDir is where a caller may plan files that are for its own use. They are never the user's.
const CacheDir = recordsDir + "/cache/"

// record describes a file as we wrote it.
type record struct{ key, sum, size uint64 }

func describe(key uint64, data []byte) record {
	return record{key, xxhash.Sum64(data), uint64(len(data))}
}

func (r record) sameContent(other record) bool { return r.sum == other.sum && r.size == other.size }

func (r record) describes(data []byte) bool { return r.sameContent(describe(0, data)) }

// accountsFor reports whether the data holds nobody's work but ours. Git may have changed its line ends.
func (r record) accountsFor(data []byte) bool {
	return r.describes(data) || worthless(data) || r.describes(plainLineEnds(data))
}

func plainLineEnds(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) }

// worthless reports whether a file can't be anybody's work: it is empty, or a PNG with no end.
func worthless(data []byte) bool {
	const opening, ending = "\x89PNG\r\n\x1a\n", "IEND\xae\x42\x60\x82"
	return strings.HasPrefix(opening, string(data[:min(len(data), len(opening))])) && !bytes.Contains(data, []byte(ending))
}

func (r record) appendLine(line []byte, path string) []byte {
	for _, field := range [...]uint64{r.key, r.sum, r.size} {
		line = append(strconv.AppendUint(line, field, 16), ' ')
	}
	return append(strconv.AppendQuote(line, path), '\n')
}

// parseLine rejects a torn line, and any path that is not an ordinary one inside the folder.
func parseLine(line string) (path string, r record, ok bool) {
	for _, field := range [...]*uint64{&r.key, &r.sum, &r.size} {
		var text string
		var err error
		text, line, _ = strings.Cut(line, " ")
		if *field, err = strconv.ParseUint(text, 16, 64); err != nil {
			return "", r, false
		}
	}
	path, err := strconv.Unquote(strings.TrimSuffix(line, "\n"))
	return path, r, err == nil && ordinary(path)
}

func ordinary(path string) bool {
	return fs.ValidPath(path) && path != "." && (!strings.HasPrefix(path, recordsDir+"/") || strings.HasPrefix(path, CacheDir))
}

// parseRecords calls found for each sound line of a ledger or journal, and returns its owner.
func parseRecords(text string, found func(path string, r record)) (owner string, err error) {
	first, rest, complete := strings.Cut(text, "\n")
	owner, ok := strings.CutPrefix(first, header)
	if !complete {
		return "", nil
	} else if !ok {
		return "", fmt.Errorf("its records begin %q, which this version of mazebook can't read", first)
	}
	for line := range strings.Lines(rest) {
		if path, r, ok := parseLine(line); ok {
			found(path, r)
		}
	}
	return owner, nil
}

func formatLedger(owner string, records map[string]record) []byte {
	text := append(make([]byte, 0, 128*len(records)), header+owner+"\n"...)
	for _, path := range slices.Sorted(maps.Keys(records)) {
		text = records[path].appendLine(text, path)
	}
	return text
}
