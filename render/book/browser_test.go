package book

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// browser is a Chromium tab that notes what it requests and what its console says.
type browser struct {
	t   testing.TB
	ctx context.Context

	mu                 sync.Mutex
	requests, messages []string
}

// lacking skips a test whose program is not installed. In CI that is a failure.
func lacking(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(what + " is not installed")
	}
	t.Skip(what + " is not installed")
}

func openBrowser(t testing.TB) *browser {
	t.Helper()
	if testing.Short() {
		t.Skip("starts a browser")
	}
	program, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		lacking(t, "Chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	limited, stop := context.WithTimeout(context.Background(), 9*time.Minute)
	allocator, release := chromedp.NewExecAllocator(limited, options...)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(func() { cancel(); release(); stop() })

	b := &browser{t: t, ctx: ctx}
	b.do(chromedp.EmulateViewport(1280, 800))
	requests, console := chromedp.Events(ctx, network.RequestWillBeSent), chromedp.Console(ctx)
	note := func(list *[]string, line string) {
		b.mu.Lock()
		defer b.mu.Unlock()
		*list = append(*list, line)
	}
	go func() {
		for event, err := range requests {
			if err == nil {
				note(&b.requests, event.Request.URL)
			}
		}
	}()
	go func() {
		for message, err := range console {
			if err == nil {
				note(&b.messages, fmt.Sprintf("%+v", message))
			}
		}
	}()
	t.Cleanup(func() {
		if _, messages := b.drain(); len(messages) > 0 {
			t.Errorf("the console says %q", messages)
		}
	})
	return b
}

// drain returns what has been noted since it was last called.
func (b *browser) drain() (requests, messages []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	requests, messages, b.requests, b.messages = b.requests, b.messages, nil, nil
	return requests, messages
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

func (b *browser) visit(address string) { b.t.Helper(); b.do(chromedp.Navigate(address)) }

// serve starts a server, and leaves its page before it stops, or a late request would fail in the console.
func (b *browser) serve(handler http.Handler) *httptest.Server {
	server := httptest.NewServer(handler)
	b.t.Cleanup(func() { b.visit("about:blank"); server.Close() })
	return server
}

func fileURL(dir, page string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(dir)}).String() + "/" + page
}

func (b *browser) click(selector string) { b.t.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }
func (b *browser) press(keys string)     { b.t.Helper(); b.do(chromedp.KeyEvent(keys)) }

func (b *browser) emulate(media, scheme string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: media, Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	must(b.t, err)
}

// evaluate gives a script's value as text. In it, $ finds an element and $$ lists them.
func (b *browser) evaluate(script string) (string, error) {
	return chromedp.Run(b.ctx, chromedp.Evaluate[string](
		`(async ($, $$) => String(await (`+script+`)))((s) => document.querySelector(s), (s) => [...document.querySelectorAll(s)])`, chromedp.EvalAwaitPromise))
}

func (b *browser) value(script string) string {
	b.t.Helper()
	value, err := b.evaluate(script)
	must(b.t, err)
	return value
}

// await polls until the condition holds. It outlasts a reload.
func (b *browser) await(condition string) {
	b.t.Helper()
	var value string
	var err error
	for range 1000 {
		if value, err = b.evaluate(condition); value == "true" {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	b.t.Fatalf("%s is %s (%v) at %s", condition, value, err, b.value("location.href"))
}
