//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// family is a program and its children: here, a process group.
type family int

func start(command *exec.Cmd) (family, error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return 0, err
	}
	return family(command.Process.Pid), nil
}

func (f family) end() { _ = syscall.Kill(-int(f), syscall.SIGKILL) } // it fails if none is left
