package live

import (
	"mazebook/render/code"
	"mazebook/render/ink"
	"mazebook/render/story"
)

// SiteName is what the engine calls the Site when it asks the page for it.
const SiteName = "site"

// Site is what the engine must be told of a book, since one engine serves any course.
type Site struct {
	Language string                       // the first, whose words are in the figures' metadata
	Theme    ink.Theme                    // of its files
	Words    map[string]map[string]string // by language
	Listings []*code.Listing
	Mazes    map[string]string        // setups with no searches, by folder
	Runs     map[string]RunRecipe     // by ID; a maze alone goes by its folder
	Pictures map[string]PictureRecipe // by path
	Films    map[string]FilmRecipe    // by path
}

// RunRecipe is how one of the site's runs is made.
type RunRecipe struct {
	Maze        string // empty for the puzzle
	Budget      int
	Jobs        []string
	Name, Named string
}

// PictureRecipe is how one of its stills is made.
type PictureRecipe struct {
	Kind     story.PictureKind
	Run, Arg string
}

// FilmRecipe is how one of its GIFs is made.
type FilmRecipe struct {
	Run, View string
	Steps     []int
}

// NewSite describes a site that has nothing to draw yet.
func NewSite(languages []*story.Language, theme ink.Theme, listings []*code.Listing) *Site {
	s := &Site{
		Language: languages[0].Code, Theme: theme, Words: map[string]map[string]string{}, Listings: listings, Mazes: map[string]string{},
		Runs: map[string]RunRecipe{}, Pictures: map[string]PictureRecipe{}, Films: map[string]FilmRecipe{},
	}
	for _, language := range languages {
		s.Words[language.Code] = language.Words()
	}
	return s
}

func (s *Site) addMaze(maze *story.Maze) RunRecipe {
	recipe := RunRecipe{Budget: maze.Budget}
	if maze.IsPuzzle() {
		return recipe
	}
	if recipe.Maze = maze.Folder(); s.Mazes[recipe.Maze] == "" {
		s.Mazes[recipe.Maze], s.Runs[recipe.Maze] = story.Setup{Maze: maze}.String(), recipe
	}
	return recipe
}

// AddRun lets a page name the run by its ID, and ask for its frames by their paths.
func (s *Site) AddRun(run *story.Run) {
	recipe := s.addMaze(run.Maze)
	recipe.Name, recipe.Named = run.Name, run.Named
	for _, search := range run.Searches {
		recipe.Jobs = append(recipe.Jobs, story.JobName(search.Job))
	}
	s.Runs[run.ID()] = recipe
}

// AddPicture lets a page ask for a still by its path.
func (s *Site) AddPicture(picture *story.Picture) {
	recipe := PictureRecipe{Kind: picture.Kind, Arg: picture.Arg}
	if picture.Run != nil {
		s.AddRun(picture.Run)
		recipe.Run = picture.Run.ID()
	} else if picture.Maze != nil {
		recipe.Run = s.addMaze(picture.Maze).Maze
	}
	s.Pictures[picture.File(s.Theme)] = recipe
}

// AddFilm lets a page ask for the GIF of a run's shown steps by its path.
func (s *Site) AddFilm(file string, run *story.Run, view story.View) {
	s.AddRun(run)
	s.Films[file] = FilmRecipe{run.ID(), view.Name(), run.Shown}
}

// setup reads a setup, or looks up one of the site's runs.
func (s *Site) setup(name string) (story.Setup, error) {
	recipe, known := s.Runs[name]
	if !known {
		return story.ParseSetup(name)
	}
	if recipe.Maze == "" {
		puzzle := story.Puzzle()
		puzzle.Budget = recipe.Budget
		return story.Setup{Maze: puzzle}, nil
	}
	setup, err := story.ParseSetup(s.Mazes[recipe.Maze])
	if err != nil {
		return setup, err
	}
	for _, job := range recipe.Jobs {
		jobs, err := story.ParseJobs(setup.Maze, job)
		if err != nil {
			return setup, err
		}
		setup.Jobs = append(setup.Jobs, jobs...)
	}
	return setup, nil
}
