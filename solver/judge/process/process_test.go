package process

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"mazebook/solver/judge"
)

// TestMain lets the test program play the student's, so that these tests need no other, on any system.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "act" {
		os.Exit(m.Run())
	}
	switch os.Args[2] {
	case "echo":
		_, _ = io.Copy(os.Stdout, os.Stdin)
	case "crash":
		fmt.Fprint(os.Stderr, "first", strings.Repeat(".", 1<<20), "last")
		os.Exit(3)
	case "flood":
		for {
			fmt.Print(strings.Repeat("(0, 0)\n", 1000))
		}
	case "hoard":
		held := make([]byte, MostMemory+1<<20)
		for i := 0; i < len(held); i += 4096 {
			held[i] = 1
		}
		time.Sleep(time.Minute)
		fmt.Print(held[0])
	case "lock":
		lock := flock.New(os.Args[3])
		fmt.Fprint(os.Stderr, lock.Lock())
		time.Sleep(time.Minute)
		_ = lock.Close()
	case "leave-child", "hang-with-child":
		child := exec.Command(os.Args[0], "act", "lock", os.Args[3])
		child.Stdout = os.Stdout
		locked, _ := child.StderrPipe()
		_ = child.Start()
		_, _ = locked.Read(make([]byte, 1))
		if fmt.Print("locked"); os.Args[2] == "hang-with-child" {
			time.Sleep(time.Minute)
		}
	}
}

func act(t *testing.T, limit time.Duration, args ...string) judge.Run {
	t.Helper()
	run, err := append(Command{os.Args[0], "act"}, args...).Run(t.Context(), []byte(strings.Repeat("input\n", 30_000)), limit)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestInputAndOutputPassWhole(t *testing.T) {
	if run := act(t, time.Minute, "echo"); run.Fault != judge.Right || run.Output != strings.Repeat("input\n", 30_000) {
		t.Errorf("fault %d, %d bytes", run.Fault, len(run.Output))
	}
}

func TestACrashKeepsBothEndsOfItsErrors(t *testing.T) {
	run := act(t, time.Minute, "crash")
	if run.Fault != judge.Crashed || run.Exit != "exit status 3" || !strings.HasPrefix(run.Errors, "first") || !strings.HasSuffix(run.Errors, "last") || len(run.Errors) > 3*keptErrors {
		t.Errorf("fault %d, %q, %d bytes", run.Fault, run.Exit, len(run.Errors))
	}
}

func TestEndlessOutputIsStopped(t *testing.T) {
	if run := act(t, time.Minute, "flood"); run.Fault != judge.TooMuchOutput || len(run.Output) > 2*MostOutput {
		t.Errorf("fault %d, %d bytes", run.Fault, len(run.Output))
	}
}

func TestHoardingIsStopped(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a gigabyte")
	}
	if run := act(t, time.Minute, "hoard"); run.Fault != judge.TooMuchMemory {
		t.Errorf("fault %d", run.Fault)
	}
}

func TestChildrenEndWithTheirParent(t *testing.T) {
	for role, c := range map[string]struct {
		limit time.Duration
		fault judge.Fault
	}{"leave-child": {time.Minute, judge.Right}, "hang-with-child": {2 * time.Second, judge.TooSlow}} {
		lock := flock.New(filepath.Join(t.TempDir(), "lock"))
		if run := act(t, c.limit, role, lock.Path()); run.Fault != c.fault || run.Output != "locked" {
			t.Errorf("%s: %+v", role, run)
		}
		for tries := 0; !lock.Locked(); tries++ {
			if _, err := lock.TryLock(); err != nil || tries == 500 {
				t.Fatalf("%s: the child lives on (%v)", role, err)
			}
			time.Sleep(10 * time.Millisecond)
		}
		_ = lock.Close()
	}
}
