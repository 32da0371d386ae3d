package main

import (
	"mazebook/render/book"
	"mazebook/render/deck"
	"mazebook/render/story"
)

// deckFlags are those of any command that writes slides.
type deckFlags struct {
	Lang  string `default:"en" help:"The language, such as en or zh."`
	Force bool   `help:"Replace a file that mazebook did not write, or that has been edited since."`
	codeFlag
	themeFlag
}

type exportCommand struct {
	As    deck.Format    `required:"" enum:"pptx,pdf,gif,png,svg,beamer,marp,sheet" placeholder:"FORMAT" help:"pptx, pdf, gif, png, svg, beamer, marp or sheet."`
	Out   string         `required:"" placeholder:"PATH" help:"The file to write. A folder for beamer and marp, and for png and svg without that ending."`
	Algo  []string       `placeholder:"ID" help:"The algorithm (default bfs). Several stand side by side."`
	Steps string         `default:"all" help:"all, key, or steps like 3-9,14."`
	View  story.ViewKind `default:"slide" help:"slide; large, with no listing; or figure, with no words."`
	Title string         `placeholder:"TEXT" help:"The slides' title. The maze file's name is then left off them."`
	deckFlags
	mazeFlags
}

func (exportCommand) Help() string {
	return "Examples:\n\n\tmazebook export ring --steps key --as pptx --out bfs.pptx\n\tmazebook export ring --steps 15 --view large --as svg --out step.svg" +
		"\n\tmazebook export maze.txt --algo stack-dfs,bfs --title \"Week 5\" --as beamer --out deck"
}

func (c exportCommand) Run(log *book.Log) error {
	request, err := c.request(c.Algo, justBFS, log)
	if err != nil {
		return err
	}
	return book.Export{
		Format: c.As, Out: c.Out, Steps: c.Steps, Title: c.Title, View: c.View, Language: c.Lang, Code: c.Code, Theme: c.theme(), Force: c.Force,
	}.Write(request, log)
}

type lectureCommand struct {
	Lesson string      `arg:"" help:"The name of the lesson's page, such as bfs."`
	As     deck.Format `required:"" enum:"pptx,beamer,marp" placeholder:"FORMAT" help:"pptx, beamer or marp."`
	Out    string      `required:"" placeholder:"PATH" help:"The file to write; a folder for beamer and marp."`
	lessonsFlag
	deckFlags
}

func (lectureCommand) Help() string {
	return "Examples:\n\n\tmazebook lecture bfs --code python --as pptx --out bfs.pptx\n\tmazebook lecture my-lesson --lessons course --lang zh --as beamer --out talk"
}

func (c lectureCommand) Run(log *book.Log) error {
	return book.Lecture{
		Lesson: c.Lesson, Format: c.As, Out: c.Out, Language: c.Lang, Code: c.Code, Theme: c.theme(), Force: c.Force,
	}.Write(c.course(log), log)
}
