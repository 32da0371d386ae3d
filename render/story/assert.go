package story

import (
	"fmt"
	"strconv"
	"strings"
)

// Assert checks a claim such as "ring/stack-dfs.moves > ring/bfs.moves".
// Either side may also be a number, a cell like "(1, 2)", or a word like crashed.
func (l *Library) Assert(left, relation, right string) error {
	a, err := l.side(left)
	if err != nil {
		return err
	}
	b, err := l.side(right)
	if err != nil {
		return err
	}
	x, leftIsNumber := a.(number)
	y, rightIsNumber := b.(number)
	same, numbers := a.String() == b.String(), leftIsNumber && rightIsNumber
	holds, known := map[string]bool{
		"==": same, "!=": !same, "<": numbers && x < y, "<=": numbers && x <= y, ">": numbers && x > y, ">=": numbers && x >= y,
	}[relation]
	other := b
	if rightIsNumber {
		other = a
	}
	switch {
	case !known:
		return fmt.Errorf("%q is not one of == != < <= > >=", relation)
	case leftIsNumber != rightIsNumber && other.String() != none.String():
		return fmt.Errorf("this compares a number with %q", other)
	case !holds:
		return fmt.Errorf("the assertion %s %s %s is false: the sides are %s and %s", left, relation, right, a, b)
	}
	return nil
}

func (l *Library) side(text string) (Fact, error) {
	if n, notNumber := strconv.Atoi(text); notNumber == nil {
		return number(n), nil
	} else if !strings.Contains(text, ".") {
		return word(text), nil
	}
	return l.Fact(text)
}
