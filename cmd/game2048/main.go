// Game2048 moves a 2048 board, or finds the largest tile that some moves can make.
//
// Usage:
//
//	game2048 max [-moves 5] [-show] [-timeout 0] [FILE]
//	game2048 move DIRECTION [FILE]
//
// Run "game2048 -h" for the flags and examples.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/game2048/game2048"
)

const usage = `Usage:
  game2048 max [-moves 5] [-show] [-timeout 0] [FILE]
  game2048 move DIRECTION [FILE]

max prints the largest tile that the moves can make.
  -moves N     allow at most N moves, from 0 to 1000
  -show        first draw each move of a shortest sequence
  -timeout D   give up after a time such as 30s; 0 means never

move prints the board after a move down, right, up or left.

The board comes from FILE or standard input: rows of numbers with 0 for an
empty cell (the judge's size line may come first), a table, CSV or JSON.

Examples:
  printf '3\n2 2 2\n4 4 4\n8 8 8\n' | game2048 max
  game2048 max -moves 10 -show board.txt
  echo '[[2,2],[4,0]]' | game2048 move left | game2048 move down

The exit status is 1 for bad input or an unfinished search, and 2 for bad usage.
`

// A console is what the command needs from the process, so that tests can stand in.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	typed          bool          // stdin is a terminal
	patience       time.Duration // how long a search runs before a hint; 0 for no hint
}

func main() {
	c := console{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, typed: isTerminal(os.Stdin)}
	if isTerminal(os.Stderr) {
		c.patience = 2 * time.Second
	}
	os.Exit(c.run(context.Background(), os.Args[1:]))
}

// isTerminal takes any character device but the null device for a terminal.
func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}

// A usageError is a mistake in the arguments.
type usageError struct{ error }

// run returns the exit status.
func (c console) run(ctx context.Context, args []string) int {
	if len(args) == 0 {
		_, _ = io.WriteString(c.stderr, usage)
		return 2
	}
	var err error
	switch args[0] {
	case "max":
		err = c.max(ctx, args[1:])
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
	default:
		c.tell(err.Error())
		return 1
	}
}

// tell writes to standard error, whose failure there is nowhere to report.
func (c console) tell(message string) { _, _ = fmt.Fprintln(c.stderr, "game2048:", message) }

// parseArgs sets the flags, wherever they stand, and returns the other
// arguments: exactly n of them, "" for those that were not given.
func parseArgs(flags *flag.FlagSet, args []string, n int) ([]string, error) {
	flags.SetOutput(io.Discard)
	var rest []string
	for ; len(args) > 0; args = flags.Args()[1:] {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, usageError{err}
		}
		if flags.NArg() == 0 {
			break
		}
		rest = append(rest, flags.Arg(0))
	}
	if len(rest) > n {
		return nil, usageError{fmt.Errorf("unexpected argument %q", rest[n])}
	}
	return append(rest, make([]string, n-len(rest))...), nil
}

func (c console) move(args []string) error {
	args, err := parseArgs(flag.NewFlagSet("move", flag.ContinueOnError), args, 2)
	if err != nil {
		return err
	}
	if args[0] == "" {
		return usageError{errors.New("move needs a direction: down, right, up or left")}
	}
	var direction game2048.Direction
	if err := direction.UnmarshalText([]byte(args[0])); err != nil {
		return usageError{err}
	}
	board, err := c.readBoard(args[1])
	if err != nil {
		return err
	}
	if board, _, err = game2048.Move(board, direction); err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.stdout, board)
	return err
}
