package story

import (
	"cmp"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"mazebook/solver"
	"mazebook/solver/mazefile"
	"mazebook/solver/search"
)

// Maze is a maze with a name. It remembers the searches made on it.
type Maze struct {
	*solver.Maze
	Name    string
	Account mazefile.Account // how its file was read
	Budget  int              // for backtracking; zero means the default

	key       Key
	keyOnce   sync.Once
	mu        sync.Mutex
	results   map[string]*solver.Result
	solutions *solver.PuzzleResult
}

// PuzzleName is the digits puzzle's name, where a maze's would be.
const PuzzleName = "digits"

// Puzzle returns the digits puzzle as something to make a run on. It has a name and a budget, but no grid.
func Puzzle() *Maze { return &Maze{Name: PuzzleName} }

// IsPuzzle reports whether m came from Puzzle.
func (m *Maze) IsPuzzle() bool { return m.Maze == nil }

func (m *Maze) puzzleJob() solver.PuzzleJob {
	job := search.Digits
	job.Budget = m.Budget
	return job
}

// Solutions solves the puzzle, or recalls having done so.
func (m *Maze) Solutions() *solver.PuzzleResult {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.solutions == nil {
		m.solutions = m.puzzleJob().Run()
	}
	return m.solutions
}

// ReadMaze reads a maze and names it after its file.
func ReadMaze(r io.Reader, file string, options mazefile.Options) (*Maze, error) {
	maze, account, err := mazefile.Load(r, file, options)
	if err != nil {
		return nil, err
	}
	return &Maze{Maze: maze, Name: stem(file), Account: account}, nil
}

func stem(file string) string {
	base := filepath.Base(file)
	return strings.ToValidUTF8(cmp.Or(strings.TrimSuffix(base, filepath.Ext(base)), base), "_")
}

// Folder is the name made safe as one part of a path, on any system.
func (m *Maze) Folder() string { return SafeName(m.Name) }

// SafeName replaces what a file name can't hold, or what would lead out of its folder.
func SafeName(name string) string {
	safe := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, name)
	return cmp.Or(strings.Trim(safe, ". "), "maze")
}

// Text writes the maze as a file that reads back the same, under the flags that mazefile.Write gives.
func (m *Maze) Text() []byte {
	text, _ := mazefile.Write(m.Maze)
	return text
}

// Key covers the maze's name, all that it holds, and its budget.
func (m *Maze) Key() Key {
	m.keyOnce.Do(func() {
		if m.key = Key(m.Budget).With(m.Name); !m.IsPuzzle() {
			text, flags := mazefile.Write(m.Maze)
			m.key = m.key.With(string(text), flags.String())
		}
	})
	return m.key
}
