package mazefile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebook/solver"
)

// nowhere is the offset of a fault that belongs to the file as a whole.
const nowhere = -1

func (f *file) errorAt(at int, message string) error {
	if at == nowhere {
		return fmt.Errorf("%s: %s", f.name, message)
	}
	return fmt.Errorf("%s:%d:%d: %s", f.name, f.lineOf(at), f.columnOf(at), message)
}

func (f *file) lineOf(at int) int { return 1 + strings.Count(f.text[:at], "\n") }

func (f *file) columnOf(at int) int {
	return 1 + utf8.RuneCountInString(f.text[strings.LastIndexByte(f.text[:at], '\n')+1:at])
}

func (f *file) place(at int) string {
	return fmt.Sprintf("line %d, column %d", f.lineOf(at), f.columnOf(at))
}

func (f *file) tooMany(at int, what string) error {
	return f.errorAt(at, fmt.Sprintf("more than %d %s; a maze may be up to %[1]d×%[1]d, so use a smaller one", solver.MaxSide, what))
}

// quote makes a piece of the file safe and short enough for a message.
func quote(text string) string {
	const most = 30
	if short := fmt.Sprintf("%.*s", most, text); len(short) < len(text) {
		text = short + "…"
	}
	return strconv.Quote(text)
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
