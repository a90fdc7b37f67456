package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/game2048/game2048"
)

func (c console) max(args []string) error {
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
	args, err := parseArgs(flags, args)
	if err != nil {
		return err
	}
	board, err := c.readBoard(args)
	if isAboutArguments(err) {
		return suggestFlag(err, flags, args)
	} else if err != nil {
		return err
	}

	ctx, done := c.stoppable(timeout)
	result, err := find(ctx, board, moves, *show)
	wasInterrupted := done()
	out := c.stdout
	switch {
	case wasInterrupted:
		out, err = c.stderr, unproven(errInterrupted, result.Tile, *show)
	case errors.Is(err, context.DeadlineExceeded):
		out, err = c.stderr, unproven(errors.New("timed out"), result.Tile, *show)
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

// suggestFlag adds the right form to err, if an argument is a flag or a number.
func suggestFlag(err error, flags *flag.FlagSet, args []string) error {
	for _, arg := range args {
		name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		if strings.HasPrefix(arg, "-") && flags.Lookup(name) != nil { // Only "--" lets it come this far.
			return fmt.Errorf("%w\nFlags end at --, so write %s before it", err, arg)
		}
	}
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

func unproven(why error, best int, show bool) error {
	if !show {
		return fmt.Errorf("%w: the best so far is %d, not proven the largest", why, best)
	}
	const doubt = "The tile is not proven the largest, or the sequence is not proven the shortest.\n" +
		"Without -show, the search may finish."
	return fmt.Errorf("%w: the best so far is %d\n%s", why, best, doubt)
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
