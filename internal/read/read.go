package read

import (
	"errors"
	"strings"
)

// MaxText is the length in bytes of the longest text that Board takes.
const MaxText = 4 << 20

// Board returns the valid board that text holds.
func Board(text string) ([][]int, error) {
	if len(text) > MaxText {
		return nil, errors.New("the text is longer than 4 MiB")
	}
	lines := classify(text) // step 1

	if err := cutMargins(lines); err != nil { // step 2
		return nil, err
	}
	b, err := findBlock(lines)
	if err != nil {
		return nil, err
	}
	b.hasBoxBars = strings.ContainsAny(text, "│┃║")

	if err := b.split(); err != nil { // step 3
		return nil, err
	}

	if err := b.trim(); err != nil { // step 4
		return nil, err
	}

	if err := b.checkSecondBoard(); err != nil { // step 5
		return nil, err
	}
	if err := b.checkTitles(); err != nil {
		return nil, err
	}
	return b.tiles()
}
