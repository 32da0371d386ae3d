package process

import (
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a program and its children: here, a job object.
type family windows.Handle

func start(command *exec.Cmd) (family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	// A crash must end the program, not wait in a dialog; and the job must end with us.
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		family(job).end()
		return 0, err
	}
	_ = command.Process.WithHandle(func(process uintptr) {
		if windows.AssignProcessToJobObject(job, windows.Handle(process)) != nil {
			_ = windows.TerminateProcess(windows.Handle(process), 1) // it has ended already, or could never be stopped
		}
	})
	return family(job), nil
}

func (f family) end() { _ = windows.CloseHandle(windows.Handle(f)) }

func (f family) memory() int {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(windows.Handle(f), windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	return int(limits.PeakJobMemoryUsed)
}
