package main

import (
	"errors"
	"flag"
	"fmt"
	"strings"

	"github.com/game2048/game2048"
)

func (c console) move(args []string) error {
	args, err := parseArgs(flag.NewFlagSet("move", flag.ContinueOnError), args)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		return usageError{errors.New("move needs a direction: down, right, up or left")}
	}
	directions, err := parseDirections(args[0])
	if err != nil {
		return suggestCommas(usageError{err}, args)
	}
	board, err := c.readBoard(args[1:])
	if isAboutArguments(err) {
		return suggestCommas(err, args)
	} else if err != nil {
		return err
	}
	for _, direction := range directions {
		if _, _, err := game2048.MoveInPlace(board, direction); err != nil {
			return err
		}
	}
	_, err = fmt.Fprintln(c.stdout, board)
	return err
}

func parseDirections(list string) (directions []game2048.Direction, err error) {
	for name := range strings.SplitSeq(list, ",") {
		var direction game2048.Direction
		if err := direction.UnmarshalText([]byte(strings.TrimSpace(name))); err != nil {
			return nil, err
		}
		directions = append(directions, direction)
	}
	return directions, nil
}

// suggestCommas adds the right form to err, if args begin with directions that spaces part.
func suggestCommas(err error, args []string) error {
	var lists []string
	for _, arg := range args {
		list := strings.Trim(arg, ",")
		if _, err := parseDirections(list); err != nil {
			break
		}
		lists = append(lists, list)
	}
	if len(lists) < 2 {
		return err
	}
	corrected := append([]string{strings.Join(lists, ",")}, args[len(lists):]...)
	return fmt.Errorf("%w\nFor several moves, use commas alone: game2048 move %s", err, strings.Join(corrected, " "))
}
