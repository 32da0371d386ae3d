package code

import (
	"slices"
	"strings"
	"testing"

	"mazebook/solver"
	"mazebook/solver/search"
)

const poj3984 = "0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n"

func TestProgramsRefuseBadInput(t *testing.T) {
	for _, language := range Languages {
		t.Run(language.String(), func(t *testing.T) {
			t.Parallel()
			var trials []*trial
			// The other programs read as one of these does.
			for _, id := range []string{"bfs", "dijkstra"} {
				for _, input := range []string{"", poj3984, "S.\n.G\n", "2 2\nS.\nG\n", "1 2\nSG.\n", "-1 -2\nSG\n"} {
					trials = append(trials, &trial{program: must(Source(id, language)), input: input})
				}
			}
			trials = append(trials, &trial{program: must(Source("poj3984", language)), input: "0 1 0\n"})
			for _, input := range []string{"2 0 2\n1 1\n1 0\n", "2 0 1\n1 1\n", "2 0 1\n1 -1\n0\n"} {
				trials = append(trials, &trial{program: must(Source("graph-bfs", language)), input: input})
			}
			runAll(t, language, trials)
			for _, trial := range trials {
				if trial.output != "" || !strings.Contains(trial.failure, "Give ") && !strings.Contains(trial.failure, "refused") {
					t.Errorf("on %q: printed %q and %q", trial.input, trial.output, trial.failure)
				}
			}
		})
	}
}

// Lesson 7 quotes these.
func TestMistakesBehaveAsTheLessonSays(t *testing.T) {
	type outcome struct{ id, input, output, failure string }
	const sealed, topLeft = "1 3\nS#G\n", "3 3\nSG.\n...\n...\n"
	for language, outcomes := range map[Language][]outcome{
		CPP: {
			{"array-extra-pop", sealed, "", "index -1 out of bounds"},
			{"marks-first", topLeft, "", "index -1 out of bounds"},
		},
		Python: {
			{"extra-pop", sealed, "", "IndexError('pop from empty list')"},
			{"marks-first", topLeft, "(0, 0)\n(0, 1)\n", ""}, // −1 wraps round without a word
			{"marks-first", "5 5\n" + poj3984, "", "IndexError"},
		},
		Java: {
			{"extra-pop", sealed, "", "NoSuchElementException"},
			{"marks-first", topLeft, "", "ArrayIndexOutOfBoundsException"},
		},
	} {
		t.Run(language.String(), func(t *testing.T) {
			t.Parallel()
			var trials []*trial
			for _, want := range outcomes {
				trials = append(trials, &trial{program: must(Source(want.id, language)), input: want.input})
			}
			runAll(t, language, trials)
			for i, want := range outcomes {
				if got := trials[i]; got.output != want.output || !strings.Contains(got.failure, want.failure) || (got.failure == "") != (want.failure == "") {
					t.Errorf("%s printed %q and %q; want %+v", want.id, got.output, got.failure, want)
				}
			}
		})
	}
}

// A batch would hide a missing #include, so each C++ program is also compiled alone, as the version that it asks for.
func TestCPPCompilesCleanlyAsItsHeadingSays(t *testing.T) {
	for _, id := range Programs(CPP) {
		if RightTwins()[id] != "" {
			continue
		}
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			b, text, compiled := batch{T: t, dir: t.TempDir()}, must(Source(id, CPP)), false
			b.write("p.cpp", text)
			for version, syntax := range map[string]string{"C++98": "c++", "C++11": "c++", "C99": "c"} {
				if strings.Contains(text, version) {
					b.run(compiler, "-x", syntax, "-std="+strings.ToLower(version), "-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "p.cpp")
					compiled = true
				}
			}
			if !compiled {
				t.Error("it names no version")
			}
		})
	}
}

func TestEverySearchHasACleanProgramInEveryLanguage(t *testing.T) {
	for _, language := range Languages {
		ids := Programs(language)
		for _, algorithm := range search.All {
			if !slices.Contains(ids, algorithm.ID) {
				t.Errorf("there is no %s", language.File(algorithm.ID))
			}
		}
		for _, id := range ids {
			text, err := Source(id, language)
			for _, trace := range []string{"@", "listing", "go:build", "\r"} {
				if err != nil || strings.Contains(text, trace) {
					t.Errorf("%s: %v; has %q", language.File(id), err, trace)
				}
			}
			if !strings.Contains(text, language.File(id)) {
				t.Errorf("%s does not say how to run it", language.File(id))
			}
		}
	}
}

func TestCleanLeavesAnAuthorsFileAlone(t *testing.T) {
	for _, text := range []string{"int a; // @param x\r\n", "x = 1  # @push it\n", "// a listing: none", "@Override // @\n"} {
		if got := Clean(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
	if got := Clean("  # listing: a\r\nf()  # why  # @push @pop\r\n  # end listing\r\n"); got != "f()  # why\n" {
		t.Errorf("got %q", got)
	}
}

func TestAHunkMustMatchOnePlace(t *testing.T) {
	s := parse("a\nb // @pop\na\nc\n")
	for hunk, want := range map[string]string{"-a\n+x": "", "-z": "", "-a\n b\n+x // @push": "b\nx\na\nc\n", "+x\n c": "a\nb\na\nx\nc\n", " c\n-d": ""} {
		if got, ok := s.patched(hunk); ok != (want != "") || ok && got.String() != want {
			t.Errorf("%q gave %q, %v", hunk, got, ok)
		}
	}
	if got, _ := s.patched("-a\n b\n+x // @push"); got[0].anchors[0] != solver.AtPop || got[1].anchors[0] != solver.AtPush {
		t.Errorf("the anchors became %v", got)
	}
}
