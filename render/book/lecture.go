package book

import (
	"fmt"
	"slices"

	"mazebook/render/code"
	"mazebook/render/deck"
	"mazebook/render/ink"
	"mazebook/render/story"
)

// Lecture is a lesson to write as slides.
type Lecture struct {
	Lesson   string // its page's name
	Format   deck.Format
	Out      string
	Language string
	Code     code.Language
	Theme    ink.Theme
	Force    bool
}

// Write checks the course as a build does, and writes the lesson's deck.
func (l Lecture) Write(course story.Course, log *Log) error {
	to := destination{l.Out, l.Format, l.Force}
	if err := to.check(); err != nil {
		return err
	}
	site, err := Target{Languages: []string{l.Language}, Log: log}.read(course, false)
	if err != nil {
		return err
	}
	lecture, err := site.Lecture(l.Lesson, l.Code, l.Theme)
	if err != nil {
		return err
	}
	if err := to.writeDeck(lecture, log); err != nil {
		return err
	}
	log.Note(fmt.Sprintf("%s: %d slides", l.Out, len(slices.Collect(lecture.Slides))))
	return nil
}
