package main

import (
	"errors"
	"flag"
	"io"
	"slices"
)

// parseArgs sets the flags, wherever they stand before "--", and returns the other arguments.
func parseArgs(flags *flag.FlagSet, args []string) ([]string, error) {
	var others, afterDashes []string
	if dashes := slices.Index(args, "--"); dashes >= 0 {
		args, afterDashes = args[:dashes], args[dashes+1:]
	}
	flags.SetOutput(io.Discard)
	for {
		err := flags.Parse(args)
		switch {
		case errors.Is(err, flag.ErrHelp):
			return nil, err
		case err != nil:
			return nil, usageError{err}
		case flags.NArg() == 0:
			return append(others, afterDashes...), nil
		}
		others = append(others, flags.Arg(0))
		args = flags.Args()[1:]
	}
}
