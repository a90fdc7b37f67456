package main

import (
	"os"
	"syscall"
)

// isTerminal asks Windows, where os.SameFile cannot tell a console from NUL.
func isTerminal(f *os.File) bool {
	var mode uint32
	return syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode) == nil
}
