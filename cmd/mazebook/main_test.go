package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the program on the PATH as mazebook.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"mazebook": main}) }

func TestCommands(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata"}) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
