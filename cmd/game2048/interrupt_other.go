//go:build !unix && !windows

package main

// WebAssembly has no signals. There Ctrl-C ends the program that runs the command.

func catchInterrupt(func()) (stop func() bool) { return noInterrupt }

func endByInterrupt() {}
