package read

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A line is a line of the text, or all the lines of a nest, or one row cut from a nest.
// It takes 48 bytes, which counts when a text has two million.
type line struct {
	text   string
	cells  []string
	number int32 // counted from 1
	kind   kind
	gap    gap

	underSpace bool // The line right above it is a space, and not a rule.
}

// A gap counts the spaces and rules that were left out above a line.
type gap struct{ spaces, rules uint8 }

func (g gap) plus(h gap) gap {
	add := func(a, b uint8) uint8 { return uint8(min(int(a)+int(b), math.MaxUint8)) }
	return gap{spaces: add(g.spaces, h.spaces), rules: add(g.rules, h.rules)}
}

func (l line) hasGap() bool { return l.gap != gap{} }

// standsApart reports whether a blank line stands above l.
func (l line) standsApart() bool { return l.gap.spaces > 0 }

// isRuled reports whether a rule stands above l.
func (l line) isRuled() bool { return l.gap.rules > 0 }

func (l line) holdsCells() bool { return l.kind == row || l.isNest() }

func (l line) isRemark() bool { return l.kind == words || l.kind == comment || l.kind == drawing }

func (l line) isNest() bool { return l.kind == nest || l.kind == jsonNest }

// isFilled reports whether something is written in a cell of l, if only a 0.
func (l line) isFilled() bool { return slices.ContainsFunc(l.cells, isWritten) }

// core returns the cells of l without the blanks at either end.
func (l line) core() []string {
	cells := l.cells
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// from returns l cut down to rest, which is an end of its text.
func (l line) from(rest string) line {
	skipped := l.text[:len(l.text)-len(rest)]
	l.number += int32(strings.Count(skipped, "\n"))
	l.text = rest
	return l
}

// refuse returns an error that names l, quotes text and says why.
func (l line) refuse(text, why string) error {
	if strings.Contains(l.text, "\x1b[") { // Its bracket confuses every rule, so any other reason would mislead.
		text, why = l.text, "has a terminal's colour code: copy the board without colours"
	}
	text = strings.TrimSpace(text)
	shown := fmt.Sprintf("%.40s", text) // One line may hold megabytes.
	if shown != text {
		shown += "…"
	}
	return fmt.Errorf("line %d: %q %s", l.number, shown, why)
}
