package page

import (
	"regexp"
	"testing"
)

func TestPicturesOfAMazeWithCostsSayWhatTheyShow(t *testing.T) {
	const fenced = "+---+---+---+\n| S   9   G |\n+   +---+   +\n| 1   2 | 1 |\n+---+   +   +\n| 3   1   1 |\n+---+---+---+\n"
	for directive, want := range map[string]string{
		"{{tree t/a-star}}":            `\b9 nodes`, // one is reached again, more cheaply
		"{{paths c/backtrack}}":        `each above its cost\. The cheapest`,
		"{{graph c}}":                  `Entering a node costs`,
		"{{adjacency c}}":              `Entering a node costs`,
		"{{frame c/backtrack last}}":   `costs 19, and another may cost less`,
		"{{frame one/backtrack last}}": `It costs 10\.`,
	} {
		got := html(t, map[string]string{
			"en/a.md": "# A\n\n" + directive, "mazes/t.txt": fenced, "mazes/t.flags": "--costs --diagonal",
			"mazes/c.txt": "S 9 9 G\n1 # # 1\n1 1 1 1\n", "mazes/c.flags": "--costs", "mazes/one.txt": "S9G\n", "mazes/one.flags": "--costs",
		}, "en/a.html")
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s does not say %s", directive, want)
		}
	}
}
