package main

import (
	"errors"
	"flag"
	"io"
	"slices"
)

// parseArgs sets the flags, wherever they stand, and returns the other arguments,
// of which the command takes so many at most.
func parseArgs(flags *flag.FlagSet, args []string, most int) ([]string, error) {
	dashes := slices.Index(args, "--")
	if dashes < 0 {
		return parseMixed(flags, args)
	}
	before, err := parseMixed(flags, args[:dashes])
	if err != nil {
		return nil, err
	}
	after := args[dashes+1:]
	if len(before)+len(after) <= most {
		return append(before, after...), nil // move -- left -odd-name
	}
	after, err = parseMixed(flags, args[dashes:]) // max -- -odd-name -moves 1
	return append(before, after...), err
}

// parseMixed does so for any mix of flags and arguments. A "--" marks just the next as an argument.
func parseMixed(flags *flag.FlagSet, args []string) (others []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		err := flags.Parse(args)
		switch {
		case errors.Is(err, flag.ErrHelp):
			return nil, err
		case err != nil:
			return nil, usageError{err}
		case flags.NArg() == 0:
			return others, nil
		}
		others = append(others, flags.Arg(0))
		args = flags.Args()[1:]
	}
}
