package process

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// howToRun is the advice for a source file that is given as the command.
var howToRun = map[string]string{
	".py": "write python3 %s", ".js": "write node %s", ".java": "write java %s",
	".c": compileFirst, ".cc": compileFirst, ".cpp": compileFirst, ".go": compileFirst, ".rs": compileFirst,
}

const compileFirst = "compile %s, and give the program that comes out"

// CannotRun explains an error from Run, with the cure for the usual slips.
func (c Command) CannotRun(cause error) error {
	advice, isSource := howToRun[filepath.Ext(c[0])]
	switch {
	case isSource && exists(c[0]):
		cause = fmt.Errorf("it is source code; "+advice, c[0])
	case filepath.Base(c[0]) == c[0] && (exists(c[0]) || errors.Is(cause, exec.ErrDot)):
		cause = fmt.Errorf("for a program in this folder, write .%c%s", filepath.Separator, c[0])
	case len(c) == 1 && strings.Contains(c[0], " ") && !exists(c[0]):
		cause = errors.New("there is no such program; leave out the quotes round the command")
	case errors.Is(cause, exec.ErrNotFound) || errors.Is(cause, fs.ErrNotExist) && !exists(c[0]):
		cause = errors.New("there is no such program")
	}
	return fmt.Errorf("can't run %s: %w", c[0], cause)
}

// MissingSource returns an argument that names a source file which is not there, if any does.
// An interpreter that fails for that reason has not tried the program.
func (c Command) MissingSource() string {
	if i := slices.IndexFunc(c[1:], func(arg string) bool {
		return howToRun[filepath.Ext(arg)] != "" && !strings.ContainsAny(arg, " \n") && !exists(arg)
	}); i >= 0 {
		return c[1+i]
	}
	return ""
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
