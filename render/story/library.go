package story

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"mazebook/solver"
	"mazebook/solver/mistakes"
	"mazebook/solver/search"
)

// Library finds a course's mazes, and the runs on them, by name.
type Library struct {
	course       Course
	files, flags map[string][]string // by maze name
	mazes        map[string]*Maze
	broken       map[string]error
	runs         map[string]*Run
	facts        map[string]Fact

	// Notes say which files were passed over, and how each maze was read if something was assumed.
	Notes []string
}

// Names lists the mazes. A picture outside mazes/ may be one too, but seldom is.
func (l *Library) Names() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.files)), func(name string) bool {
		return pictureFile.MatchString(l.files[name][0]) && path.Dir(l.files[name][0]) != "mazes"
	})
}

var pictureFile = regexp.MustCompile(`(?i)\.(png|jpe?g|gif|bmp|webp|svg)$`)

// Has reports whether there is a maze of that name.
func (l *Library) Has(name string) bool { return l.files[name] != nil || name == PuzzleName }

// Maze returns the named maze. An error's advice is for a lesson's author.
func (l *Library) Maze(name string) (*Maze, error) {
	if !l.Has(name) {
		return nil, fmt.Errorf("no maze is called %q; there are %s", name, strings.Join(l.Names(), ", "))
	}
	if l.mazes[name] == nil && l.broken[name] == nil {
		l.mazes[name], l.broken[name] = l.loadForLesson(name)
		if l.broken[name] != nil {
			delete(l.mazes, name)
		}
	}
	return l.mazes[name], l.broken[name]
}

// Key covers every maze read so far.
func (l *Library) Key() (key Key) {
	for _, name := range slices.Sorted(maps.Keys(l.mazes)) {
		key = key.And(l.mazes[name].Key())
	}
	return key
}

// Compared are the algorithms that a lesson's run "compare" sets side by side.
var Compared = []*solver.Algorithm{search.StackDFS, search.Backtrack, search.BFS}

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
		for _, s := range run.Searches {
			run.Name += "-" + JobName(s.Job)
		}
	}
	if l.runs[run.ID()] == nil {
		l.runs[run.ID()] = run
	}
	return l.runs[run.ID()], nil
}

// Teachable are the programs that a lesson or the playground can run, right and wrong.
var Teachable = slices.Concat(search.All, []*solver.Algorithm{search.BFSRecursiveListing}, mistakes.All)

// ParseJobs reads the part of a run's name after the maze.
func ParseJobs(maze *Maze, text string) ([]solver.Job, error) {
	if maze.IsPuzzle() {
		if text != search.Backtrack.ID {
			return nil, fmt.Errorf("the puzzle's only run is %s/%s", PuzzleName, search.Backtrack.ID)
		}
		return nil, nil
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
		if job.Algorithm, err = FindAlgorithm(id, Teachable); err != nil {
			return nil, err
		}
		if job.Exhaust && !job.Algorithm.CanExhaust {
			return nil, fmt.Errorf("%s has no -exhaust form", id)
		}
		jobs = append(jobs, job)
	}
	if len(jobs) > len(search.All) {
		return nil, fmt.Errorf("at most %d runs fit side by side", len(search.All))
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
