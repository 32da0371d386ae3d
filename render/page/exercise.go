package page

import "mazebook/render/story"

// exercise lets the reader make a run's choices.
type exercise struct{ player }

func (exercise) templateName() string { return "exercise" }

func resolveExercise(l *lesson, args []string) (element, error) {
	run, err := l.smallRun(args[0])
	if err != nil {
		return nil, err
	}
	if err := l.L.CanQuiz(run); err != nil {
		return nil, err
	}
	run.Limit(0) // every step is asked about
	l.site.addRun(run)
	return exercise{player{l.view, l.newID("exercise/" + run.ID()), run}}, nil
}

// Rules states what the answers depend on.
func (e exercise) Rules() string { return e.L.Rules(e.Run.Searches[0]) }

// Quiz is the questions and the reasons against each wrong pick.
func (e exercise) Quiz() story.Quiz { return e.L.Quiz(e.Run) }

// StepsURL, with a step added, links to a frame.
func (e exercise) StepsURL() string { return e.playerLink(e.Run) }
