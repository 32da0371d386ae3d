package story

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"mazebook/solver"
	"mazebook/solver/mazefile"
	"mazebook/solver/mistakes"
)

// Library finds a course's mazes, and the runs on them, by name.
type Library struct {
	course Course
	files  map[string][]string // by maze name
	mazes  map[string]*Maze
	broken map[string]error
	runs   map[string]*Run
	facts  map[string]Fact
}

// NewLibrary lists the files in the course's folder, in mazes/ and beside the lessons.
func NewLibrary(course Course) *Library {
	l := &Library{course: course, files: map[string][]string{}, mazes: map[string]*Maze{PuzzleName: Puzzle()},
		broken: map[string]error{}, runs: map[string]*Run{}, facts: map[string]Fact{}}
	top, _ := fs.Glob(course, "*.*") // the patterns are sound
	nested, _ := fs.Glob(course, "*/*")
	for _, file := range append(top, nested...) {
		dir := path.Dir(file)
		hasMazes := dir == "." || dir == "mazes" || languageCode.MatchString(dir)
		if name := stem(file); hasMazes && !notAMaze.MatchString(path.Base(file)) {
			l.files[name] = append(l.files[name], file)
		}
	}
	// An array in a program is a maze only where no plain maze file has its name.
	for name, files := range l.files {
		if plain := slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !plainMaze.MatchString(file) }); len(plain) > 0 {
			l.files[name] = plain
		}
	}
	return l
}

var (
	languageCode = regexp.MustCompile(`^[a-z]{2}(-[A-Za-z0-9]+)*$`)
	notAMaze     = regexp.MustCompile(`(?i)^[.#]|~$|\.(md|yaml|png|jpe?g|gif|svg|pdf|pptx|bak|orig|swp)$`)
	plainMaze    = regexp.MustCompile(`(?i)\.(txt|csv|tsv|map|maze|lay)$`)
)

// Names lists the mazes.
func (l *Library) Names() []string { return slices.Sorted(maps.Keys(l.files)) }

// Has reports whether there is a maze of that name.
func (l *Library) Has(name string) bool { return l.files[name] != nil || name == PuzzleName }

// Maze returns the named maze.
func (l *Library) Maze(name string) (*Maze, error) { return l.Read(name, mazefile.Options{}) }

// Read is Maze with other ends or walls, which must be asked for before the maze is first used.
func (l *Library) Read(name string, options mazefile.Options) (*Maze, error) {
	if !l.Has(name) {
		return nil, fmt.Errorf("no maze is called %q; there are %s", name, strings.Join(l.Names(), ", "))
	}
	if l.mazes[name] == nil && l.broken[name] == nil {
		l.broken[name] = l.load(name, options)
	}
	return l.mazes[name], l.broken[name]
}

func (l *Library) load(name string, options mazefile.Options) error {
	var first *Maze
	for _, file := range l.files[name] {
		source, err := l.course.Open(file)
		if err != nil {
			return err
		}
		maze, err := ReadMaze(source, l.course.Name(file), options)
		source.Close()
		if err != nil {
			return err
		}
		if first == nil {
			first = maze
		} else if maze.Key() != first.Key() {
			return fmt.Errorf("%s and %s are different mazes of one name; rename one", l.course.Name(l.files[name][0]), l.course.Name(file))
		}
	}
	for _, other := range l.mazes {
		if strings.EqualFold(other.Folder(), first.Folder()) {
			return fmt.Errorf("the mazes %q and %q would share a folder; rename one", name, other.Name)
		}
	}
	l.mazes[name] = first
	return nil
}

// Key covers every maze read so far.
func (l *Library) Key() (key Key) {
	for _, name := range slices.Sorted(maps.Keys(l.mazes)) {
		key = key.And(l.mazes[name].Key())
	}
	return key
}

// Compared are the algorithms that a lesson's run "compare" sets side by side.
var Compared = []*solver.Algorithm{solver.StackDFS, solver.Backtrack, solver.BFS}

// Run returns the run that a lesson names: "ring/bfs", "ring/stack-dfs-exhaust", "ring/bfs-urdl",
// "ring/compare", or two or more joined by "+", as in "ring/bfs+stack-dfs".
func (l *Library) Run(reference string) (*Run, error) {
	name, wanted, ok := strings.Cut(reference, "/")
	if !ok {
		return nil, fmt.Errorf("%q is not a run; write it as MAZE/ALGORITHM, like ring/bfs", reference)
	}
	maze, err := l.Maze(name)
	if err != nil {
		return nil, err
	}
	jobs, err := ParseJobs(maze, wanted)
	if err != nil {
		return nil, err
	}
	run := NewRun(maze, jobs...)
	if len(jobs) > 1 && wanted != compareName {
		for _, search := range run.Searches {
			run.Name += "-" + jobName(search.Job)
		}
	}
	if l.runs[run.ID()] == nil {
		l.runs[run.ID()] = run
	}
	return l.runs[run.ID()], nil
}

var teachable = slices.Concat(solver.Algorithms, []*solver.Algorithm{solver.RecursiveDFS, solver.BFSRecursiveListing}, mistakes.All)

// ParseJobs reads the part of a run's name after the maze.
func ParseJobs(maze *Maze, text string) ([]solver.Job, error) {
	if maze.IsPuzzle() {
		if text != solver.Backtrack.ID {
			return nil, fmt.Errorf("the puzzle's only run is %s/%s", PuzzleName, solver.Backtrack.ID)
		}
		return []solver.Job{solver.DigitsJob()}, nil
	}
	var jobs []solver.Job
	if text == compareName {
		for _, algorithm := range Compared {
			jobs = append(jobs, solver.Job{Algorithm: algorithm, Order: solver.Clockwise})
		}
		return jobs, nil
	}
	for id := range strings.SplitSeq(text, "+") {
		var job solver.Job
		if dash := strings.LastIndexByte(id, '-'); dash > 0 {
			if order, err := solver.ParseOrder(id[dash+1:]); err == nil {
				id, job.Order = id[:dash], order
			}
		}
		id, job.Exhaust = strings.CutSuffix(id, "-exhaust")
		var err error
		if job.Algorithm, err = FindAlgorithm(id, teachable); err != nil {
			return nil, err
		}
		if job.Exhaust && !job.Algorithm.CanExhaust {
			return nil, fmt.Errorf("%s has no -exhaust form", id)
		}
		jobs = append(jobs, job)
	}
	if len(jobs) > len(solver.Algorithms) {
		return nil, fmt.Errorf("at most %d runs fit side by side", len(solver.Algorithms))
	}
	return jobs, nil
}

// FindAlgorithm picks one of among by its id.
func FindAlgorithm(id string, among []*solver.Algorithm) (*solver.Algorithm, error) {
	var ids []string
	for _, algorithm := range among {
		if strings.EqualFold(algorithm.ID, strings.TrimSpace(id)) {
			return algorithm, nil
		}
		ids = append(ids, algorithm.ID)
	}
	return nil, fmt.Errorf("no algorithm is called %q; there are %s", id, strings.Join(ids, ", "))
}
