package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"time"

	"github.com/game2048/game2048"
)

func (c console) max(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("max", flag.ContinueOnError)
	show := flags.Bool("show", false, "")
	moves, timeout := 5, time.Duration(0)
	flags.Func("moves", "", func(text string) (err error) {
		moves, err = strconv.Atoi(text) // flag.Int would read 010 as 8
		if err != nil || moves < 0 || moves > 1000 {
			return errors.New("want a number from 0 to 1,000")
		}
		return nil
	})
	flags.Func("timeout", "", func(text string) (err error) {
		if timeout, err = time.ParseDuration(text); err != nil || timeout < 0 {
			return errors.New("want a time such as 10s or 2m")
		}
		return nil
	})
	args, err := parseArgs(flags, args, 1)
	if err != nil {
		return err
	}
	board, err := c.readBoard(args)
	if isAboutArguments(err) {
		return suggestMovesFlag(err, args)
	} else if err != nil {
		return err
	}

	ctx, done := c.stoppable(ctx, timeout)
	result, err := find(ctx, board, moves, *show)
	done()
	out := c.stdout
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		out, err = c.stderr, unproven("timed out", result.Tile, *show)
	case errors.Is(err, context.Canceled):
		out, err = c.stderr, unproven("interrupted", result.Tile, *show)
	case err != nil:
		return err
	}
	if *show {
		err = errors.Join(err, draw(out, board, result.Moves))
	}
	if err == nil {
		_, err = fmt.Fprintln(out, result.Tile)
	}
	return err
}

// suggestMovesFlag adds the right form to err, if an argument is a number.
func suggestMovesFlag(err error, args []string) error {
	i := slices.IndexFunc(args, func(arg string) bool {
		_, err := strconv.Atoi(arg)
		return err == nil
	})
	if i < 0 {
		return err
	}
	if len(args) > 1 { // The number is the one too many, wherever it stands.
		err = unexpected(args[i])
	}
	return fmt.Errorf("%w\nFor the number of moves, write -moves %s", err, args[i])
}

func unproven(why string, best int, show bool) error {
	if !show {
		return fmt.Errorf("%s: the best so far is %d, not proven the largest", why, best)
	}
	const doubt = "The tile is not proven the largest, or the sequence is not proven the shortest.\n" +
		"Without -show, the search may finish."
	return fmt.Errorf("%s: the best so far is %d\n%s", why, best, doubt)
}

// find leaves the moves out unless they are to be shown. To prove a sequence the
// shortest is more work, and in a long search far more.
func find(ctx context.Context, board game2048.Board, moves int, show bool) (game2048.Result, error) {
	if show {
		return game2048.Search(ctx, board, moves)
	}
	tile, err := game2048.MaxTileContext(ctx, board, moves)
	return game2048.Result{Tile: tile}, err
}

// stoppable returns a context for a search, which the timeout or Ctrl-C ends.
// The caller calls done after the search.
func (c console) stoppable(parent context.Context, timeout time.Duration) (ctx context.Context, done func()) {
	ctx, stopInterrupt := interruptible(parent)
	stopTimeout, stopHint := func() {}, func() {}
	if timeout > 0 {
		ctx, stopTimeout = context.WithTimeout(ctx, timeout)
	}
	if c.patience > 0 {
		stopHint = after(c.patience, func() { c.tell("still searching; Ctrl-C stops and reports the best so far") })
	}
	return ctx, func() {
		stopHint()
		stopTimeout()
		stopInterrupt()
	}
}

// interruptible is signal.NotifyContext for Ctrl-C, begun a little later, yet sooner
// than anyone can press it. Catching a signal starts two threads, which measured 0.5 ms
// of CPU time: a tenth of the whole command on a 20x20 board with 10 moves.
func interruptible(parent context.Context) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(parent)
	stopWatching := after(20*time.Millisecond, func() {
		interrupted, stopCatching := signal.NotifyContext(ctx, os.Interrupt)
		defer stopCatching()
		<-interrupted.Done()
		cancel()
	})
	return ctx, func() {
		cancel()
		stopWatching()
	}
}

// after calls f after a delay, unless stop is called first. Stop waits for f.
func after(delay time.Duration, f func()) (stop func()) {
	done := make(chan struct{})
	timer := time.AfterFunc(delay, func() {
		defer close(done)
		f()
	})
	return func() {
		if !timer.Stop() {
			<-done
		}
	}
}

// draw writes the board at the start and after each move.
func draw(out io.Writer, board game2048.Board, moves []game2048.Direction) error {
	if _, err := fmt.Fprintf(out, "start\n%v\n\n", board); err != nil {
		return err
	}
	for i, direction := range moves {
		var err error
		if board, _, err = game2048.Move(board, direction); err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "move %d: %v\n%v\n\n", i+1, direction, board); err != nil {
			return err
		}
	}
	return nil
}
