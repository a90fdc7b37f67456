package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"
)

const usage = `Usage:
  game2048 max [-moves 5] [-show] [-timeout 0] [FILE]
  game2048 move DIRECTION[,DIRECTION...] [FILE]

max prints the largest tile that the moves can make.
  -moves N     allow at most N moves, from 0 to 1000
  -show        first draw each move of a shortest sequence
  -timeout D   give up after a time such as 30s; 0 means never

move prints the board after a move down, right, up or left, or after several.

The board comes from FILE or standard input: rows of numbers with 0 for an
empty cell (a line with the size may come first), a table, CSV or JSON.

Examples:
  game2048 max sample.txt
  game2048 max -moves 10 -show sample.txt
  game2048 move left,down sample.txt

The exit status is 1 for bad input or a timeout, and 2 for bad usage.
`

// A console is what the command needs from the process, so that tests can stand in.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	typed          bool          // stdin is a terminal
	patience       time.Duration // how long a search runs before a hint; 0 for no hint
	catchInterrupt catcher
}

func main() {
	exit(newConsole(os.Stdin, os.Stdout, os.Stderr, catchInterrupt).run(os.Args[1:]))
}

func exit(status int) {
	if status == interrupted {
		endByInterrupt()
		status = 1
	}
	os.Exit(status)
}

// newConsole gives hints only to someone at a terminal.
func newConsole(stdin, stdout, stderr *os.File, catch catcher) console {
	c := console{stdin: stdin, stdout: stdout, stderr: stderr, catchInterrupt: delayed(catch)}
	c.typed = isTerminal(stdin)
	if isTerminal(stderr) {
		c.patience = 2 * time.Second
	}
	return c
}

// A usageError is a mistake in the arguments.
type usageError struct{ error }

// interrupted is what run returns after Ctrl-C, in the place of an exit status.
const interrupted = -1

// run returns the exit status.
func (c console) run(args []string) int {
	if len(args) == 0 {
		_, _ = io.WriteString(c.stderr, usage)
		return 2
	}
	var err error
	switch args[0] {
	case "max":
		err = c.max(args[1:])
	case "move":
		err = c.move(args[1:])
	case "-h", "-help", "--help", "help":
		err = flag.ErrHelp
	default:
		err = usageError{fmt.Errorf("unknown command %q: want max or move", args[0])}
	}
	if errors.Is(err, flag.ErrHelp) {
		_, err = io.WriteString(c.stdout, usage)
	}
	switch {
	case err == nil:
		return 0
	case errors.As(err, new(usageError)):
		c.tell(err.Error() + "\nRun 'game2048 -h' for usage.")
		return 2
	case errors.Is(err, errInterrupted):
		c.tell(err.Error())
		return interrupted
	default:
		c.tell(err.Error())
		return 1
	}
}

// tell writes to standard error, whose failure there is nowhere to report.
func (c console) tell(message string) { _, _ = fmt.Fprintln(c.stderr, "game2048:", message) }
