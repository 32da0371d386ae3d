//go:build unix && !linux

package process

import (
	"fmt"
	"os/exec"
	"strings"
)

// memory adds up the resident memory of the group.
func (f family) memory() (total int) {
	table, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=").Output() // without ps, the time limit still holds
	for row := range strings.Lines(string(table)) {
		var group family
		var kilobytes int
		if _, err := fmt.Sscan(row, &group, &kilobytes); err == nil && group == f {
			total += kilobytes << 10
		}
	}
	return total
}
