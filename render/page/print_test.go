package page

import (
	stdhtml "html"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"mazebook/render/story"
)

func TestEveryLinkInTheWholeBookHasOnePlaceToGo(t *testing.T) {
	got := html(t, map[string]string{
		"en/1-a b+c.md": "# A\n\n## End {#end}\n\n{{run m/bfs}}\n\n[two](二.md#end) [own](#end) and ` id=\"x\"`",
		"en/2-二.md":     "# B\n\n## End {#end}\n\n{{run m/bfs}}\n\n[one](<a b+c.md>) [step](<a b+c.md#m/bfs/3>) [front](index.md) [gallery](gallery.html)",
	}, "en/print.html")
	ids := map[string]int{}
	for _, match := range regexp.MustCompile(` id="([^"]*)"`).FindAllStringSubmatch(got, -1) {
		ids[stdhtml.UnescapeString(match[1])]++
	}
	links := map[string]string{}
	for _, match := range regexp.MustCompile(` href="#([^"]*)"[^>]*>([^<]*)`).FindAllStringSubmatch(got, -1) {
		id, err := url.PathUnescape(stdhtml.UnescapeString(match[1]))
		if links[match[2]] = id; err != nil || ids[id] != 1 {
			t.Errorf("the link %q leads to %d places called %s", match[2], ids[id], id)
		}
	}
	for text, want := range map[string]string{
		"two": "page-二/end", "own": "page-a_b+c/end", "one": "page-a_b+c", "step": "page-a_b+c/m/bfs", "front": "page-index", "B": "page-二", "gallery": "",
	} {
		if links[text] != want {
			t.Errorf("%q leads to %q, want %q", text, links[text], want)
		}
	}
	if !strings.Contains(got, "<code> id=&quot;x&quot;</code>") || strings.Contains(got, `class="run"`) {
		t.Errorf("the text has changed, or a player is live:\n%s", got)
	}
}

func TestPaperShowsEachListingOnce(t *testing.T) {
	files := map[string]string{"en/a.md": "# A\n\n{{run m/bfs}}\n\n{{run m/bfs-urdl}}\n\n{{run m/bfs-dirs}}\n\n{{run m/bfs-dirs-urdl}}", "en/b.md": "# B\n\n{{listing bfs}}"}
	got := html(t, files, "en/print.html")
	times := func(listing string) int { return strings.Count(got, `data-listing="`+listing+`"`) }
	if once := times("bfs"); once == 0 || times("walk-back") != once || times("bfs-dirs") != once {
		t.Errorf("bfs is there %d times, walk-back %d and bfs-dirs %d", once, times("walk-back"), times("bfs-dirs"))
	}
	if !regexp.MustCompile(`class="paper-only"><pre[^>]*data-listing="bfs-dirs"`).MatchString(html(t, files, "en/a.html")) {
		t.Error("a reader without scripts does not see bfs-dirs")
	}
}

func TestTheWholeBookFollowsEveryLesson(t *testing.T) {
	key := func(second string) story.Key {
		site, err := read(map[string]string{"en/1-a.md": "# A", "en/2-b.md": "# B\n\nFirst.\n\n" + second})
		if err != nil {
			t.Fatal(err)
		}
		return site.page("en/print.html").key
	}
	if key("One.") == key("Two.") {
		t.Error("an edit would leave print.html stale")
	}
}
