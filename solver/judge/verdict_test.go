package judge

import (
	"strings"
	"testing"

	"mazebook/solver"
)

const ring = "S../.#./G.."

func TestFirstFault(t *testing.T) {
	for _, c := range []struct {
		task         Task
		maze, output string
		fault        Fault
		legal        int
		mistake      Mistake
	}{
		{Shortest, ring, "0 0\n1 0\n2 0\n", Right, 3, 0},
		{Shortest, ring, "Path:\r\n(0, 0)\r\n\r\n[1,0]\r\n2-0", Right, 3, 0},
		{Shortest, ring, "(0,0)->(1,0)->（2，0）", Right, 3, 0},
		{Path, ring, "0 0 0 1 0 2 1 2 2 2 2 1 2 0", Right, 7, 0},
		{Shortest, ring, "0 0 0 1 0 2 1 2 2 2 2 1 2 0", NotBest, 7, StackForQueue},
		{Path, "S#G", "No path.", Right, 0, 0},
		{Path, ring, "no path", MissedPath, 0, 0},
		{Path, ring, "", NoAnswer, 0, 0},
		{Path, "S#G", "", NoAnswer, 0, 0},
		{Path, "S#G", "0 0\nno path", Contradiction, 0, 0},
		{Path, ring, "2\n0 0\n1 0\n2 0", NotCells, 0, 0},
		{Path, ring, "1 0\n2 0", WrongStart, 0, 0},
		{Path, ring, "0 0\n1 0", WrongEnd, 2, 0},
		{Path, ring, "0 0\n1 0\n2 0\n2 1", WrongEnd, 4, 0},
		{Path, ring, "0 0\n0 1\n1 1\n2 1\n2 0", IntoWall, 2, 0},
		{Path, ring, "0 0\n1 0\n2 1\n2 0", Jump, 2, 0},
		{Path, ring, "0 0\n0 0\n1 0\n2 0", Repeat, 1, 0},
		{Path, ring, "0 0\n99999999999999999999 0", OffGrid, 1, 0},
		{Path, ring, "0 0\n0 1\n0 0\n1 0\n2 0", Repeat, 2, StartUnmarked},
		{Path, ring, "0 0\n-1 0", OffGrid, 1, Wrapped},
		{Path, "..S/G#.", "0 2\n1 0", Jump, 1, Wrapped},
		{Path, ring, "2 0\n1 0\n0 0", WrongStart, 0, Reversed},
		{Path, ring, "1 1\n2 1\n3 1", WrongStart, 0, FromOne},
		{Path, ring, "0 0\n0 1\n0 2", WrongEnd, 3, Swapped},
		{Path, ".S/G#", "1 0\n0 0\n0 1", WrongStart, 0, 0}, // reversed, or swapped
		{Count, ring, "(0, 0)->(1, 0)\n2 paths\n\n", Right, 0, 0},
		{Count, ring, "1", WrongCount, 0, NoUnmarking},
		{Count, ring, "4", WrongCount, 0, StartUnmarked},
		{Count, ring, "3", WrongCount, 0, 0},
		{Count, "S#G", "no path", NotANumber, 0, 0},
		{Count, "S#G", "\n", NoAnswer, 0, 0},
	} {
		if v := c.task.Judge(fromPicture(c.maze), c.output); v.Fault != c.fault || v.Legal != c.legal || v.Mistake != c.mistake {
			t.Errorf("%s on %s, %q: fault %d after %d cells, mistake %d", c.task, c.maze, c.output, v.Fault, v.Legal, v.Mistake)
		}
	}
}

func TestOtherKindsOfMaze(t *testing.T) {
	diagonal, fenced, dear := fromPicture("S#/#G"), fromPicture("SG/.."), fromPicture("S.G/...")
	diagonal.Diagonal = true
	fenced.Fences = []solver.Fence{solver.FenceRight, 0, 0, 0}
	dear.Costs = []uint8{1, 9, 1, 1, 1, 1}
	for _, c := range []struct {
		maze   *solver.Maze
		output string
		fault  Fault
	}{
		{diagonal, "0 0 1 1", Right},
		{fenced, "0 0 0 1", ThroughFence},
		{fenced, "0 0 1 0 1 1 0 1", Right},
		{dear, "0 0 0 1 0 2", NotBest},
		{dear, "0 0 1 0 1 1 1 2 0 2", Right},
	} {
		if v := Shortest.Judge(c.maze, c.output); v.Fault != c.fault {
			t.Errorf("%q: fault %d", c.output, v.Fault)
		}
	}
}

func TestTheJudgesFormatIsExact(t *testing.T) {
	m := POJ.Cases(1)[0].Maze
	if got := string(POJ.Input(m)); got != "0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n" {
		t.Fatalf("the first case is not the judge's sample:\n%s", got)
	}
	answer := string(POJ.Answer(m))
	for output, line := range map[string]int{
		answer: 0, strings.ReplaceAll(answer, "\n", " \r\n") + "\n": 0, strings.TrimSpace(answer): 0,
		strings.Replace(answer, "(2, 0)", "(2,0)", 1): 3, "\n" + answer: 1, answer + "Done": 10, strings.ReplaceAll(answer, "\n", " "): 1,
	} {
		if v := POJ.Judge(m, output); v.Line.Number != line || (v.Fault == WrongFormat) != (line > 0) {
			t.Errorf("%q: fault %d at line %d", output, v.Fault, v.Line.Number)
		}
	}
	if POJ.Admits(solver.OpenMaze(5, 5)) == nil || POJ.Admits(fromPicture(ring)) == nil {
		t.Error("a maze that the judge would never set was admitted")
	}
}

func FuzzJudge(f *testing.F) {
	f.Add("(0, 0)\n(-1, 0)\nno path")
	f.Add("0 0 0 -9223372036854775808")
	f.Fuzz(func(t *testing.T, output string) {
		m := fromPicture(ring)
		for _, task := range []Task{Path, Shortest, Count} {
			if v := task.Judge(m, output); v.Legal > len(v.Path) || task == Shortest && isRight(v) && v.Path.Moves() != 2 {
				t.Errorf("%+v", v)
			}
		}
	})
}
