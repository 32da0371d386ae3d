package check

import (
	"context"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"mazebook/render/code"
	"mazebook/solver/judge"
	"mazebook/solver/judge/process"
)

// built compiles one of the book's programs, and returns the command that runs it.
// C++ is made to check its indexes, since two of the wrong programs otherwise do as they please.
func built(t testing.TB, id string, language code.Language) process.Command {
	t.Helper()
	source, err := code.Source(id, language)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	file, program := filepath.Join(dir, language.File(id)), filepath.Join(dir, "program.exe")
	steps := map[code.Language]struct{ build, run []string }{
		code.Go:     {[]string{"go", "build", "-o", program, file}, []string{program}},
		code.CPP:    {[]string{"g++", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=undefined", "-fno-sanitize-recover=all", "-o", program, file}, []string{program}},
		code.Python: {[]string{"python3", "-c", "import sys; print(sys.executable, end='')"}, []string{"python3", file}},
		code.Java:   {[]string{"javac", "-J-XX:TieredStopAtLevel=1", file}, []string{"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", dir, "Main"}},
	}[language]
	if _, err := exec.LookPath(steps.build[0]); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	if err := os.WriteFile(file, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	said, err := exec.Command(steps.build[0], steps.build[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	if language == code.Python { // the one on the PATH may be a version manager's script, ten times slower to start
		steps.run[0] = string(said)
	}
	return steps.run
}

var tasks = map[string]judge.Task{
	"stack-dfs": judge.Path, "path-dfs": judge.Path, "recursive-dfs": judge.Path, "backtrack": judge.Count, "poj3984": judge.POJ,
	"bfs": judge.Shortest, "bfs-dirs": judge.Shortest, "bfs-ring": judge.Shortest, "dijkstra": judge.Shortest, "a-star": judge.Shortest,
}

// otherProblems are the programs that solve none of the tasks.
var otherProblems = []string{"digits", "bfs-diagonal", "regions", "graph-bfs"}

func inEachLanguage(t *testing.T, ids []string, test func(t *testing.T, id string, language code.Language)) {
	for _, language := range code.Languages {
		for _, id := range ids {
			if slices.Contains(code.Programs(language), id) && (!testing.Short() || language == code.Go) {
				t.Run(language.File(id), func(t *testing.T) {
					t.Parallel()
					test(t, id, language)
				})
			}
		}
	}
}

func TestTheBooksProgramsPass(t *testing.T) {
	wrong := code.RightTwins()
	ids := slices.DeleteFunc(code.Programs(code.Python), func(id string) bool { return slices.Contains(otherProblems, id) || wrong[id] != "" })
	inEachLanguage(t, ids, func(t *testing.T, id string, language code.Language) {
		task, ok := tasks[id]
		if !ok {
			t.Fatal("which task does it solve?")
		}
		cases := task.Cases(1)
		if id == "dijkstra" || id == "a-star" {
			cases = judge.CostedCases(1)
		}
		if language == code.Java { // slow to start, so just one case of each purpose
			slices.Reverse(cases)
			cases = slices.CompactFunc(cases, func(a, b judge.Case) bool { return a.Purpose == b.Purpose })
		}
		failure, err := judge.Check{Task: task, Cases: cases, Program: built(t, id, language).Run, Limit: time.Minute}.Run(t.Context())
		if err != nil || failure != nil {
			t.Errorf("%+v, %v", failure, err)
		}
	})
}

func TestTheBooksWrongProgramsFail(t *testing.T) {
	named := map[string]judge.Mistake{
		"wrong-end": judge.StackForQueue, "start-unmarked": judge.StartUnmarked, "no-unmark": judge.NoUnmarking, "mark-late": judge.LateMarking,
	} // for the rest, none
	inEachLanguage(t, slices.Sorted(maps.Keys(code.RightTwins())), func(t *testing.T, id string, language code.Language) {
		task, command := tasks[code.RightTwins()[id]], built(t, id, language)
		check := judge.Check{Task: task, Cases: task.Cases(1), Program: command.Run}
		if id == "no-marks" || id == "mark-late" || language == code.Java {
			check.Program = withoutShrinking(command.Run)
		}
		failure, err := check.Run(t.Context())
		if err != nil || failure == nil || failure.Mistake != named[id] {
			t.Errorf("%+v, %v", failure, err)
		}
	})
}

// withoutShrinking saves time: it lets shrinking, the only stage with a deadline, run out of it at once.
func withoutShrinking(program judge.Program) judge.Program {
	return func(ctx context.Context, input []byte, limit time.Duration) (judge.Run, error) {
		if _, shrinking := ctx.Deadline(); shrinking {
			return judge.Run{}, context.DeadlineExceeded
		}
		return program(ctx, input, limit)
	}
}
