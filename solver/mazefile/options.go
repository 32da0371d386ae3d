package mazefile

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"mazebook/solver"
)

// Options are the flags that say how to read a maze. They override the file.
type Options struct {
	Wall, Open      string // symbols
	Start, Goal     End
	Costs, Diagonal bool
}

// End is the value of --start or --goal: a cell, or the symbol that marks one. The zero End is neither.
type End struct {
	Symbol rune
	cell   solver.Cell
	placed bool
}

// At returns the End that names a cell.
func At(cell solver.Cell) End { return End{cell: cell, placed: true} }

// UnmarshalText reads "3,2", "(3, 2)" or one symbol.
func (e *End) UnmarshalText(text []byte) error {
	value := fold(string(text))
	if symbol, size := utf8.DecodeRuneInString(value); size == len(value) && symbol != utf8.RuneError && unicode.IsGraphic(symbol) {
		*e = End{Symbol: symbol}
		return nil
	}
	before, after, _ := strings.Cut(strings.Trim(value, "()"), ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(before))
	col, colErr := strconv.Atoi(strings.TrimSpace(after))
	if rowErr != nil || colErr != nil {
		return fmt.Errorf("%q is not a cell; write row,column, like 3,2, or the one symbol that marks it", text)
	}
	*e = At(solver.Cell{Row: row, Col: col})
	return nil
}

func (e End) String() string {
	switch {
	case e.placed:
		return fmt.Sprintf("%d,%d", e.cell.Row, e.cell.Col)
	case e.Symbol != 0:
		return string(e.Symbol)
	}
	return ""
}

func (o Options) symbols() string { return o.Wall + o.Open }

// With returns the options with those of more in their place, where it has any.
func (o Options) With(more Options) Options {
	return Options{
		Wall: cmp.Or(more.Wall, o.Wall), Open: cmp.Or(more.Open, o.Open),
		Start: cmp.Or(more.Start, o.Start), Goal: cmp.Or(more.Goal, o.Goal),
		Costs: o.Costs || more.Costs, Diagonal: o.Diagonal || more.Diagonal,
	}
}

// Words writes the options as a command's arguments.
func (o Options) Words() (words []string) {
	for _, flag := range [][2]string{{"--wall", o.Wall}, {"--open", o.Open}, {"--start", o.Start.String()}, {"--goal", o.Goal.String()}} {
		if strings.HasPrefix(flag[1], "-") { // or it would pass for another flag
			words = append(words, flag[0]+"="+flag[1])
		} else if flag[1] != "" {
			words = append(words, flag[:]...)
		}
	}
	if o.Costs {
		words = append(words, "--costs")
	}
	if o.Diagonal {
		words = append(words, "--diagonal")
	}
	return words
}

func (o Options) String() string { return CommandLine(o.Words()) }

// CommandLine joins words so that a shell splits them again. It prefers double quotes, which Windows knows too.
func CommandLine(words []string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.,/=:+", r)
	}
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case strings.ContainsAny(word, "\"$`\\!"):
			word = "'" + strings.ReplaceAll(word, "'", `'"'"'`) + "'"
		case word == "" || word[0] == '=' || strings.ContainsFunc(word, special):
			word = `"` + word + `"`
		}
		quoted[i] = word
	}
	return strings.Join(quoted, " ")
}

// ParseLine reads flags as they are typed, on one line or several.
func ParseLine(line string) (Options, error) {
	line, err := decode(line)
	if err != nil {
		return Options{}, err
	}
	var words []string
	var quote rune
	between := true
	for _, r := range line {
		if quote == 0 && unicode.IsSpace(r) {
			between = true
			continue
		}
		if between {
			words, between = append(words, ""), false
		}
		switch {
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		case quote != 0 && r == quote:
			quote = 0
		default:
			words[len(words)-1] += string(r)
		}
	}
	if quote != 0 {
		return Options{}, fmt.Errorf("the quote %c is never closed", quote)
	}
	return ParseFlags(words)
}

// ParseFlags reads flags that are already split into words.
func ParseFlags(words []string) (o Options, err error) {
	for i := 0; i < len(words) && err == nil; i++ {
		name, value, joined := strings.Cut(words[i], "=")
		argument := func() string {
			if !joined && i+1 < len(words) && !strings.HasPrefix(words[i+1], "--") {
				i++
				value = words[i]
			}
			if value == "" {
				err = fmt.Errorf("%s needs a value", name)
			}
			return value
		}
		switch {
		case name == "--wall":
			o.Wall = argument()
		case name == "--open":
			o.Open = argument()
		case name == "--start":
			if text := argument(); err == nil {
				err = o.Start.UnmarshalText([]byte(text))
			}
		case name == "--goal":
			if text := argument(); err == nil {
				err = o.Goal.UnmarshalText([]byte(text))
			}
		case words[i] == "--costs":
			o.Costs = true
		case words[i] == "--diagonal":
			o.Diagonal = true
		default:
			err = fmt.Errorf("%s is not a maze's flag; there are --wall, --open, --start, --goal, --costs and --diagonal", quote(words[i]))
		}
	}
	return o, cmp.Or(err, o.check())
}

// check refuses flags that cannot mean what was hoped.
func (o Options) check() error {
	for _, flag := range [][2]string{{"--wall", o.Wall}, {"--open", o.Open}} {
		if strings.ContainsAny(flag[1], "\r\n") {
			return fmt.Errorf("%s holds a line break, which is no cell; close its quote on the same line", flag[0])
		}
		numbers := strings.FieldsFunc(fold(flag[1]), func(r rune) bool { return strings.ContainsRune(" ,;()[]", r) })
		if len(numbers) > 1 && only(strings.Join(numbers, ""), digits) {
			return fmt.Errorf("%s takes symbols, not a cell such as %s; to change a cell, edit the maze, and to name several symbols, write nothing between them", flag[0], quote(flag[1]))
		}
	}
	if at := strings.IndexAny(o.Wall, o.Open); at >= 0 {
		return fmt.Errorf("--wall and --open both name %.1q; keep it in one", o.Wall[at:])
	}
	for _, end := range []End{o.Start, o.Goal} {
		if end.Symbol != 0 && strings.ContainsRune(o.Wall, end.Symbol) {
			return errors.New("--wall names " + quote(end.String()) + ", which marks an end; an end must be open")
		}
	}
	return nil
}
