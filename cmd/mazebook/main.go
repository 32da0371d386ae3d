// Mazebook builds a teaching notebook on maze search, and solves, draws and exports any maze.
package main

import (
	"errors"
	"os"
	"os/exec"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"mazebook/render/book"
	"mazebook/render/story"
	"mazebook/solver"
	"mazebook/solver/search"
)

// version is set by `make dist`.
var version string

// softMemoryLimit makes the collector work harder on the largest mazes, where the heap would otherwise grow to twice what is in use.
const softMemoryLimit = 1 << 30

const description = `A teaching notebook on maze search.

Examples:

	mazebook build                       the lessons, at out/index.html
	mazebook solve ring --algo bfs       a shortest path through a sample
	mazebook draw homework.txt           pictures and a report for your maze
	mazebook export ring --steps key --as pptx --out bfs.pptx
	mazebook check shortest -- ./bfs     test your own search
	mazebook pack --out book.zip         the book, small enough to e-mail
	mazebook init course                 your own copy of the lessons
	mazebook serve --lessons course      see it change as you edit`

type commands struct {
	Build    buildCommand     `cmd:"" help:"Write the lessons and their pictures."`
	Solve    solveCommand     `cmd:"" help:"Search a maze and print the result."`
	Draw     drawCommand      `cmd:"" help:"Write frames and a report page for a maze."`
	Export   exportCommand    `cmd:"" help:"Write a run as slides, pictures, a GIF or a handout."`
	Lecture  lectureCommand   `cmd:"" help:"Write a lesson as slides."`
	Pack     packCommand      `cmd:"" help:"Write the book as one small zip, to send or upload."`
	Serve    serveCommand     `cmd:"" help:"Build, serve on loopback, and reload on save."`
	Init     initCommand      `cmd:"" help:"Copy the lessons into a folder, to edit."`
	Clean    cleanCommand     `cmd:"" help:"Delete what mazebook wrote in a folder, and nothing else."`
	Check    checkCommand     `cmd:"" help:"Test your own program, and show where it goes wrong."`
	Generate generateCommand  `cmd:"" help:"Print a random maze."`
	Homework homeworkCommand  `cmd:"" help:"Write a different worksheet for each student, and the keys."`
	Version  kong.VersionFlag `help:"Print the version."`
}

func main() {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	parser := kong.Must(&commands{},
		kong.Name("mazebook"), kong.Description(description), kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Exit(exitAfterUsage),
		kong.Vars{"version": "mazebook " + version, "algorithms": algorithmIDs(), "budget": strconv.Itoa(solver.DefaultBudget), "frames": strconv.Itoa(story.DefaultMaxFrames)})
	command, err := parser.Parse(os.Args[1:])
	parser.FatalIfErrorf(err)
	log := &book.Log{To: os.Stderr, Terminal: term.IsTerminal(int(os.Stderr.Fd()))}
	if err := command.Run(log); err != nil {
		if log.Progress(""); err.Error() != "" {
			log.Note(err.Error())
		}
		if coder := kong.ExitCoder(nil); errors.As(err, &coder) && !errors.As(err, new(*exec.ExitError)) {
			os.Exit(coder.ExitCode())
		}
		os.Exit(failure(1))
	}
}

func algorithmIDs() string {
	var ids []string
	for _, algorithm := range search.All {
		ids = append(ids, algorithm.ID)
	}
	return strings.Join(ids, ", ")
}

func exitAfterUsage(code int) { os.Exit(failure(code)) }

// failure is the exit code for an error. For check, 1 means a wrong program and 2 anything else.
func failure(code int) int {
	if code != 0 && os.Args[1] == "check" {
		return 2
	}
	return code
}
