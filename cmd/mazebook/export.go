package main

import "mazebook/render/book"

type exportCommand struct {
	As    string   `required:"" enum:"pptx,pdf,gif,beamer,marp,sheet" placeholder:"FORMAT" help:"pptx, pdf, gif, beamer, marp or sheet."`
	Out   string   `required:"" placeholder:"PATH" help:"The file to write; a folder for beamer and marp."`
	Algo  []string `placeholder:"ID" help:"The algorithm (default bfs). Several stand side by side."`
	Steps string   `default:"all" help:"all, key, or steps like 3-9,14."`
	View  string   `enum:"slide,figure" default:"slide" help:"slide or figure."`
	Lang  string   `default:"en" help:"en or zh."`
	Force bool     `help:"Replace a file that mazebook did not write."`
	themeFlag
	mazeFlags
}

func (exportCommand) Help() string {
	return "Examples:\n\n\tmazebook export ring --steps key --as pptx --out bfs.pptx\n\tmazebook export maze.txt --algo stack-dfs,bfs --lang zh --as beamer --out deck"
}

func (c exportCommand) Run(log *book.Log) error {
	request, err := c.request(c.Algo, justBFS, log)
	if err != nil {
		return err
	}
	export := book.Export{Format: c.As, Out: c.Out, Steps: c.Steps, Figure: c.View == "figure", Language: c.Lang, Theme: c.theme(), Force: c.Force}
	return export.Write(request, log)
}
