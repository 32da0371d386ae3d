package story

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mazebook/solver"
	"mazebook/solver/mazefile"
	"mazebook/solver/search"
)

// Read returns one of the library's mazes afresh. The options override those in its NAME.flags.
func (l *Library) Read(name string, options mazefile.Options) (*Maze, error) {
	if l.files[name] == nil {
		return l.Maze(name)
	}
	maze, _, err := l.readFile(name, l.files[name][0], options)
	return maze, err
}

func (l *Library) note(file, text string) { l.Notes = append(l.Notes, l.course.Name(file)+": "+text) }

// loadForLesson reads each file of that name, and notes what was assumed.
func (l *Library) loadForLesson(name string) (first *Maze, err error) {
	for _, file := range l.files[name] {
		cure := func(flags mazefile.Options) string {
			return fmt.Sprintf("write this in %s: %s", l.course.Name(l.flagsFor(name, file)), flags)
		}
		maze, account, err := l.readFile(name, file, mazefile.Options{})
		if refusal, ok := errors.AsType[*mazefile.Error](err); ok {
			return nil, errors.New(refusal.Worded(cure))
		} else if err != nil {
			return nil, err
		}
		if first != nil {
			if maze.Key() != first.Key() {
				return nil, fmt.Errorf("%s and %s are different mazes of one name; rename one", l.course.Name(l.files[name][0]), l.course.Name(file))
			}
			continue
		}
		first = maze
		var doubts string
		if l.flags[name] == nil {
			doubts = otherReadings(maze, account, cure)
		}
		if account.Assumed || doubts != "" {
			l.note(file, account.Text+doubts)
		}
	}
	for _, other := range l.mazes {
		if strings.EqualFold(other.Folder(), first.Folder()) {
			return nil, fmt.Errorf("the mazes %q and %q would share a folder on some disks; rename one", name, other.Name)
		}
	}
	return first, nil
}

// otherReadings says how a maze with no path would have one.
func otherReadings(maze *Maze, account mazefile.Account, cure func(mazefile.Options) string) (text string) {
	if (solver.Job{Maze: maze.Maze, Algorithm: search.BFS}).Solve().Path != nil {
		return ""
	}
	for _, other := range account.OtherReadings() {
		if !other.Flags.Diagonal { // that is another game, not another reading
			text = cmp.Or(text, "; read so, it has no path") + "; " + other.Worded(cure)
		}
	}
	return text
}

// flagsFor names the flags of a maze's file, whether or not it has any. Those beside it come first.
func (l *Library) flagsFor(name, file string) string {
	written := l.flags[name]
	if len(written) == 0 {
		return strings.TrimSuffix(file, path.Ext(file)) + ".flags"
	}
	return written[max(0, slices.IndexFunc(written, func(flags string) bool { return path.Dir(flags) == path.Dir(file) }))]
}

func (l *Library) readFile(name, file string, overrides mazefile.Options) (_ *Maze, account mazefile.Account, err error) {
	var flags MazeFlags
	if l.flags[name] != nil {
		if flags, err = readFlags(l.course, l.flagsFor(name, file)); err != nil {
			return nil, account, err
		}
	}
	source, err := l.course.Open(file)
	if err != nil {
		return nil, account, fmt.Errorf("can't read %s: %w", l.course.Name(file), errors.Unwrap(err))
	}
	defer source.Close()
	maze, account, err := mazefile.Load(source, l.course.Name(file), flags.Reading.With(overrides))
	if err != nil {
		return nil, account, err
	}
	return &Maze{Maze: maze, Name: name, Account: account, Budget: flags.Budget}, account, nil
}

// MazeFlags is what a NAME.flags file says.
type MazeFlags struct {
	File    string
	Reading mazefile.Options
	Budget  int
}

var (
	budgetFlag = regexp.MustCompile(`(?:^|\s)--budget\b[=\s]*(\S*)`)
	runFlag    = regexp.MustCompile(`(?:^|\s)(--(?:algo|order|exhaust))\b`)
)

func readFlags(course Course, file string) (flags MazeFlags, err error) {
	text, err := course.readText(file)
	if err != nil {
		return flags, err
	}
	if flags, err = parseFlags(string(text)); err != nil {
		return flags, fmt.Errorf("%s: %w", course.Name(file), err)
	}
	flags.File = course.Name(file)
	return flags, nil
}

func parseFlags(text string) (flags MazeFlags, err error) {
	if match := runFlag.FindStringSubmatch(text); match != nil {
		return flags, fmt.Errorf("a lesson says %s in the name of a run, as in ring/bfs-urdl or ring/stack-dfs-exhaust", match[1])
	}
	for _, match := range budgetFlag.FindAllStringSubmatch(text, -1) {
		if flags.Budget, err = strconv.Atoi(match[1]); err != nil || flags.Budget < 1 {
			return flags, errors.New("--budget takes a number of calls, 1 or more")
		}
	}
	flags.Reading, err = mazefile.ParseLine(budgetFlag.ReplaceAllString(text, " "))
	return flags, err
}
