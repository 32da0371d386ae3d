package page

import (
	"fmt"
	"slices"
	"strings"

	"mazebook/render/check"
	"mazebook/render/scene"
	"mazebook/render/story"
	"mazebook/solver/judge"
)

// CheckInput is the file that holds the maze on which a program failed.
const CheckInput = "input.txt"

// checkReport shows where a program went wrong.
type checkReport struct {
	*view
	Account  check.Account
	Pictures []checkPicture
}

type checkPicture struct {
	File, Caption string
	Width, Height int
}

func (checkReport) templateName() string { return "check" }

// CheckReport is the site for a failure. It holds a playground and, if a mistake is named, the
// book that teaches it, since the student may have no other copy. draw makes a scene's PNG.
func CheckReport(account check.Account, draw func(s *scene.Scene, caption string) []byte) (*Site, error) {
	s := NewSite([]*story.Language{account.L}, "")
	s.Code = account.Code()
	s.addCopy(CheckInput, []byte(account.Input()))
	key := story.Key(0).With(fmt.Sprint(account.Task, account.Command), account.String(), account.Input(), account.Run.Output, account.Run.Errors)

	var pictures []checkPicture
	picture := func(name string, v judge.Verdict) {
		drawn := story.VerdictScene(v)
		p := checkPicture{"pictures/" + name + ".png", account.L.Word("page.check.picture." + name), drawn.Width * 2 / 5, drawn.Height * 2 / 5}
		s.add(File{p.File, key, func() ([]byte, error) { return draw(drawn, p.Caption), nil }})
		pictures = append(pictures, p)
	}
	if account.Legal < len(account.Path) {
		picture("crossed", account.Verdict)
	} else if account.Path != nil {
		picture("yours", account.Verdict)
	}
	if best := account.Best; best != nil && account.Task != judge.Count {
		picture("right", judge.Verdict{Maze: account.Maze, Path: best, Legal: len(best)})
	} else {
		picture("maze", judge.Verdict{Maze: account.Maze})
	}
	report := func(path string) {
		v := s.newPage(account.L, path)
		v.Title, v.Body, v.key = v.T("check.title", "task", account.Task.String()), checkReport{v, account, pictures}, key
	}

	if account.Mistake == 0 {
		for _, home := range s.homes(account.L) {
			report(home)
		}
		s.addPlayground(account.L)
		s.finish(0)
		return s, nil
	}
	report("index.html")
	return s, s.addStudentsBook()
}

// addStudentsBook adds the built-in lessons, as light as they can be, behind the front page that the site already has.
func (s *Site) addStudentsBook() error {
	s.Packed = true
	if err := s.ReadCourse(story.BuiltIn); err != nil {
		return err
	}
	lectures := map[string]bool{}
	for _, v := range s.pages {
		if l, ok := v.Body.(*lesson); ok {
			for _, lecture := range l.Lectures {
				lectures[lecture.Path] = true
			}
			l.Lectures, l.Film = nil, nil
		}
	}
	ours := slices.IndexFunc(s.Files, func(f File) bool { return f.Path == "index.html" })
	front := s.Files[ours]
	s.Files = append(slices.DeleteFunc(s.Files, func(f File) bool { return f.Path == front.Path || lectures[f.Path] }), front)
	s.Notes = nil
	return nil
}

// Lesson links to the lesson on the mistake.
func (r checkReport) Lesson() link {
	name, section := story.LessonOn(r.Account.Mistake)
	lesson := r.site.page(r.L.Code + "/" + name + ".html")
	return link{URL: r.URL(lesson.path) + "#" + section, Text: r.T("check.lesson", "title", lesson.Title)}
}

// Playground opens the maze, with the student's path as far as it is worth showing. It is empty if the maze is too large.
func (r checkReport) Playground() string {
	const longest = 2000 // cells, to keep the address short
	a, path := r.Account, ""
	if len(a.Path) > 0 && a.Legal < longest {
		path = strings.Trim(fmt.Sprint(a.Path[:min(len(a.Path), longest)]), "[]")
	}
	search := "bfs"
	if a.Task == judge.Count {
		search = "backtrack"
	} else if a.Maze.Costs != nil {
		search = "dijkstra"
	}
	return r.playgroundURL(a.Maze, []string{search}, path)
}

// CommandLine is the student's command.
func (r checkReport) CommandLine() string { return strings.Join(r.Account.Command, " ") }
