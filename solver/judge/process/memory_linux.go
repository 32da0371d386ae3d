package process

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// memory adds up the resident memory of the group. An address-space limit would be simpler,
// but Java, Go and the sanitizers reserve far more than they use.
func (f family) memory() (total int) {
	const group, residentPages = 2, 21 // the fields after the name, which may hold spaces
	files, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, file := range files {
		stat, _ := os.ReadFile(file) // a process may end at any moment
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) > residentPages && fields[group] == strconv.Itoa(int(f)) {
			pages, _ := strconv.Atoi(fields[residentPages])
			total += pages * os.Getpagesize()
		}
	}
	return total
}
