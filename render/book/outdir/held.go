package outdir

import (
	"errors"
	"runtime"
	"syscall"
	"time"
)

// onWindows is a variable so that tests anywhere can meet its errors.
var onWindows = runtime.GOOS == "windows"

// The Windows errors for a file that another program has open.
const (
	accessDenied     syscall.Errno = 5
	sharingViolation syscall.Errno = 32
	lockViolation    syscall.Errno = 33
)

func held(err error) bool {
	return onWindows && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation) || errors.Is(err, lockViolation))
}

var errHeld = errors.New("it is open in another program, or is read-only; close it there and try again")

// longestPause makes the pauses add up to two seconds.
var longestPause = 1024 * time.Millisecond

// patiently tries again while a file is held. A virus scanner soon lets go; PowerPoint does not.
func patiently(try func() error) error {
	err := try()
	for pause := time.Millisecond; held(err) && pause <= longestPause; pause *= 2 {
		time.Sleep(pause)
		err = try()
	}
	if held(err) {
		return errHeld
	}
	return err
}
