package story

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"mazebook/solver"
	"mazebook/solver/mazefile"
)

// Maze is a maze with a name. It remembers the searches made on it.
type Maze struct {
	*solver.Maze
	Name    string
	Account string // how its file was read
	Budget  int    // for backtracking; zero means the default

	key     Key
	keyOnce sync.Once
	mu      sync.Mutex
	results map[string]*solver.Result
}

// PuzzleName is the digits puzzle's name, where a maze's would be.
const PuzzleName = "digits"

// Puzzle returns the stand-in maze of the digits puzzle.
func Puzzle() *Maze { return &Maze{Maze: solver.DigitsJob().Maze, Name: PuzzleName} }

// IsPuzzle reports whether m came from Puzzle.
func (m *Maze) IsPuzzle() bool { return !m.Inside(m.Goal) }

// ReadMaze reads a maze and names it after its file.
func ReadMaze(r io.Reader, file string, options mazefile.Options) (*Maze, error) {
	maze, account, err := mazefile.Read(r, file, options)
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

// Text writes the maze as a plain file that reads back the same.
func (m *Maze) Text() []byte {
	text := fmt.Appendf(nil, "%d %d\n", m.Rows, m.Cols)
	for i, wall := range m.Walls {
		symbol, gap := byte('0'), byte(' ')
		if wall {
			symbol = '1'
		}
		if i%m.Cols == m.Cols-1 {
			gap = '\n'
		}
		text = append(text, symbol, gap)
	}
	gap := " "
	if m.Cols == 4 {
		gap = "\n" // four numbers on a line could pass for a row
	}
	return fmt.Appendf(text, "%d %d%s%d %d\n", m.Start.Row+1, m.Start.Col+1, gap, m.Goal.Row+1, m.Goal.Col+1)
}

// Key covers the maze's name, walls, ends and budget.
func (m *Maze) Key() Key {
	m.keyOnce.Do(func() { m.key = Key(m.Budget).With(m.Name, string(m.Text())) })
	return m.key
}

// Search is one algorithm's way through a maze.
type Search struct {
	solver.Job
	*solver.Result
}

// Search runs the job on this maze, or recalls having done so.
func (m *Maze) Search(job solver.Job) Search {
	job.Maze, job.Budget = m.Maze, m.Budget
	job = job.Normal()
	m.mu.Lock()
	defer m.mu.Unlock()
	name := jobName(job)
	if m.results == nil {
		m.results = map[string]*solver.Result{}
	}
	if m.results[name] == nil {
		m.results[name] = job.Run()
	}
	return Search{job, m.results[name]}
}

// Complete reports whether the search ran to its end.
func (s Search) Complete() bool { return s.Ending == solver.Finished }

// jobName is the algorithm's id, with a suffix for anything but its default form.
func jobName(job solver.Job) string {
	name := job.Algorithm.ID
	if job.Algorithm == solver.Digits {
		name = solver.Backtrack.ID
	}
	if job.Exhaust {
		name += "-exhaust"
	}
	if job.Order != job.Algorithm.Order {
		name += "-" + strings.ToLower(job.Order.String())
	}
	return name
}

// CutShort says, for the command line, why the search did not finish. It is nil if it did.
func (s Search) CutShort() error {
	switch s.Ending {
	case solver.Finished:
		return nil
	case solver.TooDeep:
		return fmt.Errorf("%s was cut short: the recursion would go more than %s calls deep; use bfs or a stack search", s.Algorithm.ID, Thousands(solver.MaxDepth))
	}
	return fmt.Errorf("%s was cut short at its budget of %s calls; raise it with --budget", s.Algorithm.ID, Thousands(s.Budget))
}
