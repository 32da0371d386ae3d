package outdir

import (
	"bytes"
	"encoding/binary"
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

// record describes a file as we wrote it.
type record struct {
	key, sum, size uint64
	head           uint64 // its first eight bytes
	lead, tail     uint64 // the sums of its opening and of its last few bytes
}

const leadLength = 64

func describe(key uint64, data []byte) record {
	var head [8]byte
	copy(head[:], data)
	trimmed := bytes.TrimRight(data, " \t\r\n") // editors add and drop these
	return record{
		key, xxhash.Sum64(data), uint64(len(data)), binary.BigEndian.Uint64(head[:]),
		xxhash.Sum64(data[:min(len(data), leadLength)]), xxhash.Sum64(trimmed[max(0, len(trimmed)-7):]),
	}
}

func (r record) sameContent(other record) bool { return r.sum == other.sum && r.size == other.size }

// mayTruncate tells a file that lost its end from one that somebody edited or replaced,
// which grows, keeps its ending (a page, an image) or begins otherwise (a deck).
func (r record) mayTruncate(whole record) bool {
	missing := 8 * (8 - min(r.size, 8))
	sameStart := r.head>>missing == whole.head>>missing && (r.size < leadLength || r.lead == whole.lead)
	return r.size < whole.size && sameStart && (r.tail != whole.tail || r.size == whole.size-1)
}

func (r record) appendLine(line []byte, path string) []byte {
	for _, field := range [...]uint64{r.key, r.sum, r.size, r.head, r.lead, r.tail} {
		line = append(strconv.AppendUint(line, field, 16), ' ')
	}
	return append(strconv.AppendQuote(line, path), '\n')
}

// parseLine rejects a torn line, and any path that is not an ordinary one inside the folder.
func parseLine(line string) (path string, r record, ok bool) {
	for _, field := range [...]*uint64{&r.key, &r.sum, &r.size, &r.head, &r.lead, &r.tail} {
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
	return fs.ValidPath(path) && path != "." && !strings.HasPrefix(path, recordsDir+"/")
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
