package story

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"mazebook/solver"
)

// Setup is a maze and the searches to make on it. Its text is the playground's address,
// and how a page names a changed maze to the engine:
//
//	maze=..x.-.x..&start=0,0&goal=1,3&algo=bfs,a-star
type Setup struct {
	Maze *Maze
	Jobs []solver.Job // may be none
}

// The characters of a setup's grids. They need no escaping in an address.
const (
	setupOpen, setupWall = '.', 'x'
	setupRowEnd          = "-"
)

// Setup returns what the run was made from. The puzzle has no maze to set up.
func (r *Run) Setup() Setup {
	s := Setup{Maze: r.Maze}
	for _, search := range r.Searches {
		s.Jobs = append(s.Jobs, search.Job)
	}
	return s
}

func (s Setup) String() string {
	m := s.Maze
	fields := []string{"maze=" + writeGrid(m.Maze, func(i int) byte {
		if m.Walls[i] {
			return setupWall
		} else if m.Costs != nil {
			return '0' + m.Costs[i]
		}
		return setupOpen
	}), fmt.Sprintf("start=%d,%d&goal=%d,%d", m.Start.Row, m.Start.Col, m.Goal.Row, m.Goal.Col)}
	add := func(wanted bool, field string) {
		if wanted {
			fields = append(fields, field)
		}
	}
	if m.Fences != nil {
		fields = append(fields, "fences="+writeGrid(m.Maze, func(i int) byte { return '0' + byte(m.Fences[i]) }))
	}
	var names []string
	for _, job := range s.Jobs {
		names = append(names, JobName(m.Job(job)))
	}
	add(m.Diagonal, "diagonal=1")
	add(names != nil, "algo="+strings.Join(names, ","))
	add(m.Budget != 0, "budget="+strconv.Itoa(m.Budget))
	add(m.Name != "", "name="+url.QueryEscape(m.Name))
	return strings.Join(fields, "&")
}

func writeGrid(m *solver.Maze, symbol func(index int) byte) string {
	var text strings.Builder
	for i := range m.Walls {
		if i > 0 && i%m.Cols == 0 {
			text.WriteString(setupRowEnd)
		}
		text.WriteByte(symbol(i))
	}
	return text.String()
}

// ParseSetup reads a setup's text. It passes over the fields that are the page's own, such as step.
func ParseSetup(text string) (Setup, error) {
	fields, err := url.ParseQuery(text)
	if err != nil {
		return Setup{}, err
	}
	grid, err := parseGrid(fields)
	if err != nil {
		return Setup{}, err
	}
	s := Setup{Maze: &Maze{Maze: grid, Name: strings.ToValidUTF8(cmp.Or(fields.Get("name"), "maze"), "_")}}
	if s.Maze.Budget, err = strconv.Atoi(cmp.Or(fields.Get("budget"), "0")); err != nil || s.Maze.Budget < 0 {
		return Setup{}, fmt.Errorf("budget=%.20s is not a number of calls", fields.Get("budget"))
	}
	var order solver.Order
	if fields.Has("order") {
		if order, err = solver.ParseOrder(fields.Get("order")); err != nil {
			return Setup{}, err
		}
	}
	if names := fields.Get("algo"); names != "" {
		if s.Jobs, err = ParseJobs(s.Maze, strings.ReplaceAll(names, ",", "+")); err != nil {
			return Setup{}, err
		}
	}
	for i := range s.Jobs {
		s.Jobs[i].Order = cmp.Or(s.Jobs[i].Order, order)
	}
	return s, nil
}

func parseGrid(fields url.Values) (*solver.Maze, error) {
	rows := strings.Split(fields.Get("maze"), setupRowEnd)
	if rows[0] == "" || max(len(rows), len(rows[0])) > solver.MaxSide {
		return nil, fmt.Errorf("a maze must have 1 to %d rows and columns", solver.MaxSide)
	}
	cells, err := joinRows("maze", rows, len(rows), len(rows[0]), ".x123456789")
	if err != nil {
		return nil, err
	}
	m := solver.OpenMaze(len(rows), len(rows[0]))
	m.Diagonal = fields.Get("diagonal") == "1"
	hasCosts := strings.ContainsAny(cells, "123456789")
	for i, symbol := range []byte(cells) {
		m.Walls[i] = symbol == setupWall
		if hasCosts && (symbol == setupWall || symbol == setupOpen) {
			m.Costs = append(m.Costs, 1)
		} else if hasCosts {
			m.Costs = append(m.Costs, symbol-'0')
		}
	}
	if fields.Has("fences") {
		fences, err := joinRows("fences", strings.Split(fields.Get("fences"), setupRowEnd), m.Rows, m.Cols, "0123")
		if err != nil {
			return nil, err
		}
		for _, symbol := range []byte(fences) {
			m.Fences = append(m.Fences, solver.Fence(symbol-'0'))
		}
	}
	return m, errors.Join(parseEnd(m, &m.Start, "start", fields), parseEnd(m, &m.Goal, "goal", fields))
}

func joinRows(field string, rows []string, height, width int, symbols string) (string, error) {
	if len(rows) != height {
		return "", fmt.Errorf("%s has %d rows, not %d", field, len(rows), height)
	}
	for i, row := range rows {
		if rest := strings.TrimLeft(row, symbols); rest != "" {
			return "", fmt.Errorf("row %d of %s has %.1q, which is none of %s", i, field, rest, symbols)
		} else if len(row) != width {
			return "", fmt.Errorf("row %d of %s has %d cells, not %d", i, field, len(row), width)
		}
	}
	return strings.Join(rows, ""), nil
}

// parseEnd insists on the field, since an address that was cut short may still hold whole rows.
func parseEnd(m *solver.Maze, end *solver.Cell, field string, fields url.Values) error {
	row, col, _ := strings.Cut(fields.Get(field), ",")
	var rowErr, colErr error
	end.Row, rowErr = strconv.Atoi(row)
	end.Col, colErr = strconv.Atoi(col)
	if rowErr != nil || colErr != nil || !m.Open(*end) {
		return fmt.Errorf("%s=%.20s is not an open cell", field, fields.Get(field))
	}
	return nil
}
