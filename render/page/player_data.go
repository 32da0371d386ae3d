package page

import "strings"

// playerData is the Run type of assets/frames.js.
type playerData struct {
	Ref     string       `json:"ref"`
	Setup   string       `json:"setup,omitempty"`
	Steps   int          `json:"steps"`
	Keys    []int        `json:"keys"`
	Excerpt bool         `json:"excerpt,omitempty"`
	Folder  string       `json:"folder"`
	Figures string       `json:"figures"`
	Slides  string       `json:"slides"`
	Name    string       `json:"name"`
	Heading string       `json:"heading"`
	Page    string       `json:"page"`
	Names   []string     `json:"names"`
	Legend  []legendData `json:"legend"`
	Shape   *shape       `json:"shape,omitempty"`
	Frames  []frameData  `json:"frames"`
}

type legendData struct {
	Look string `json:"look"`
	Text string `json:"text"`
}

type frameData struct {
	Step    int      `json:"step"`
	Counter string   `json:"counter"`
	Caption string   `json:"caption"`
	Scene   string   `json:"scene"` // with the caption, the alt text
	Listing string   `json:"listing,omitempty"`
	Anchor  string   `json:"anchor,omitempty"`
	Counts  []string `json:"counts,omitempty"`
	Stored  bool     `json:"stored,omitempty"`
}

// noRun is the data of a player that has nothing to show yet.
func (v *view) noRun() playerData {
	return playerData{Steps: 1, Keys: []int{}, Figures: v.figureView(), Slides: v.slideView(), Page: escapePath(v.path), Frames: []frameData{}}
}

// Data is what the script needs.
func (p player) Data() playerData {
	run, account, data := p.Run, p.account(p.Run), p.noRun()
	data.Ref, data.Steps, data.Keys, data.Excerpt = run.ID(), run.Steps, run.Keys, p.Chosen()
	data.Folder, data.Name, data.Heading = escapePath("frames/"+run.ID()), downloadName(run.ID()), p.Heading()
	data.Names, data.Shape = p.searchNames(run), &account.shape
	if p.Changeable() {
		data.Setup = run.Setup().String()
	}
	for _, entry := range p.Legend() {
		data.Legend = append(data.Legend, legendData{entry.Role.String(), entry.Text})
	}
	figure := p.site.Views()[0]
	for _, frame := range account.frames {
		data.Frames = append(data.Frames, frameData{
			Step: frame.Step, Counter: run.Counter(p.L, frame.Step), Caption: frame.Caption, Scene: strings.TrimSuffix(frame.Alt, frame.Caption),
			Listing: frame.Listing, Anchor: string(frame.Anchor), Counts: frame.Counts, Stored: p.site.HasFrame(run, figure, frame.Step),
		})
	}
	return data
}
