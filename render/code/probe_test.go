package code

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"mazebook/solver"
)

// A probed copy of a program prints "@ LINE ROW COLUMN" whenever an anchored line runs, and ends after some number of those.
// A test counts as run when it comes out true. Before a line that may crash, LINE is negated.
var probeDefinitions = map[Language]struct{ before, text string }{
	CPP: {"using namespace std;", `void probe(int line, int r, int c) { static int n; printf("@ %%d %%d %%d\n", line, r, c); if (++n == %d) exit(0); }`},
	Java: {"  public static void main", `static int probes;
		static void probe(int line, int r, int c) { System.out.println("@ " + line + " " + r + " " + c); if (++probes == %d) throw new Error(); }`},
	Python: {"", "def probe(line, r, c, seen=[]):\n    print('@', line, r, c)\n    seen.append(line)\n    if len(seen) == %d: raise SystemExit"},
}

var (
	noCell    = solver.Cell{Row: -9, Col: -9}
	shortIf   = regexp.MustCompile(`^(\s*if \(.*\)) (\S.*[;}])$`)
	recurses  = regexp.MustCompile(`\b(explore|fill)\(`)
	leaves    = regexp.MustCompile(`^\s*(return|break|continue)\b`)
	skipsOver = regexp.MustCompile(`(?i)stale.*continue|continue.*stale`)
)

// subjects say, by the first that matches a line, which variable holds the cell that the line is about.
var subjects = []struct {
	line            *regexp.Regexp
	python, cFamily string
}{
	{regexp.MustCompile(`= came\[`), "", ""},
	{regexp.MustCompile(`\bto\b|\[r\]\[c\]|r, c|^\s*path\.(pop|removeLast)`), "r, c", "to.r, to.c"},
	{regexp.MustCompile(`\bstart\b`), "*start", "start.r, start.c"},
	{regexp.MustCompile(`\bcell\b|(?i)return false|dead ?end`), "*cell", "cell.r, cell.c"},
	{regexp.MustCompile(`\bdigit\b`), "0, digit", "0, digit"},
}

func probeCall(number int, text string, language Language) string {
	python, cFamily := "", ""
	for _, subject := range subjects {
		if number > 0 && subject.line.MatchString(text) {
			python, cFamily = subject.python, subject.cFamily
			break
		}
	}
	none := fmt.Sprint(noCell.Row, ", ", noCell.Col)
	if language == Python {
		return fmt.Sprintf("probe(%d, %s)", number, cmp.Or(python, none))
	}
	return fmt.Sprintf("probe(%d, %s);", number, cmp.Or(cFamily, none))
}

// probed adds a print to each line that has one of the anchors. Lines are numbered from 1.
func (s source) probed(language Language, limit int, watched []solver.Anchor) string {
	var lines []string
	for i, line := range s {
		text := line.text
		margin := text[:len(text)-len(strings.TrimLeft(text, " "))]
		call := probeCall(i+1, text, language)
		if slices.Contains(line.anchors, solver.AtCrash) {
			lines = append(lines, margin+probeCall(-i-1, text, language))
		}
		switch short := shortIf.FindStringSubmatch(text); {
		case line.hidden:
		case !skipsOver.MatchString(text) && !slices.ContainsFunc(line.anchors, func(a solver.Anchor) bool { return slices.Contains(watched, a) }):
			lines = append(lines, text)
		case recurses.MatchString(text) || leaves.MatchString(text):
			lines = append(lines, margin+call, text)
		case short != nil:
			lines = append(lines, short[1]+" { "+call+" "+short[2]+" }")
		case strings.HasSuffix(text, ":"):
			lines = append(lines, text, margin+"    "+call)
		default:
			lines = append(lines, text, margin+call)
		}
	}
	definition := probeDefinitions[language]
	return strings.Replace(strings.Join(lines, "\n")+"\n", definition.before, fmt.Sprintf(definition.text, limit)+"\n"+definition.before, 1)
}

// ran is a line that a probed program reported.
type ran struct {
	text string
	cell solver.Cell
}

// report is what a probed program printed.
type report struct {
	lines    []ran
	lastRisk string // the line that may crash, if nothing ran after it
	answer   string
	probes   int
}

func (s source) readReport(output string) (r report) {
	var answer strings.Builder
	for text := range strings.Lines(output) {
		var number int
		var cell solver.Cell
		if _, err := fmt.Sscanf(text, "@ %d %d %d", &number, &cell.Row, &cell.Col); err != nil {
			answer.WriteString(text)
			continue
		}
		r.probes, r.lastRisk = r.probes+1, ""
		switch line := strings.TrimSpace(s[max(number, -number)-1].text); {
		case number < 0:
			r.lastRisk = line
		case skipsOver.MatchString(line): // taking a stale entry is no step, so forget the lines that took it
			for i := number - 2; i >= number-3; i-- {
				if slices.Contains(s[i].anchors, solver.AtPop) {
					r.lines = r.lines[:len(r.lines)-1]
				}
			}
		default:
			r.lines = append(r.lines, ran{line, cell})
		}
	}
	r.answer = answer.String()
	return r
}
