package kata

import (
	"fmt"
	"slices"
	"strings"

	"github.com/game2048/game2048"
)

// wrongCases shows the first case that is wrong itself, and names the others. It returns "" if there is none.
func wrongCases(d game2048.Direction, cases []Case) string {
	var first string
	var others []string
	for i, c := range cases {
		name := fmt.Sprintf("case %d", i+1)
		if c.Name != "" {
			name += fmt.Sprintf(" (%q)", shortened(c.Name))
		}
		if fault := c.fault(d); fault != "" && first == "" {
			first = name + " " + fault
		} else if fault != "" {
			others = append(others, name)
		}
	}
	if len(others) == 0 {
		return first
	}
	return first + "\n\nAlso wrong: " + shortened(strings.Join(others, ", "))
}

// A grade is how a table of right cases does against the mistakes.
type grade struct {
	direction game2048.Direction
	all       int
	survivors []mistake // which pass every case
}

func gradeCases(d game2048.Direction, cases []Case) grade {
	all := mistakes(d)
	return grade{d, len(all), all}.with(cases...)
}

// with returns the grade of the table with more cases.
func (g grade) with(cases ...Case) grade {
	g.survivors = slices.DeleteFunc(slices.Clone(g.survivors), func(m mistake) bool {
		return slices.ContainsFunc(cases, func(c Case) bool { return !m.move(c.Board, g.direction).Equal(c.Want) })
	})
	return g
}

func (g grade) passes() bool { return len(g.survivors) == 0 }

// strongCases catch every mistake between them. Their lines are written from the wall outward.
var strongCases = []struct {
	name  string
	lines [side]line
}{
	{"tiles fall and merge over gaps", [side]line{{2, 0, 0, 2}, {0, 2, 0, 4}, {0, 0, 0, 8}, {0, 2, 2, 2}}},
	{"a full board merges", [side]line{{2, 2, 8, 16}, {8, 2, 4, 4}, {2, 4, 2, 4}, {2, 2, 8, 8}}},
	{"a tile merges once, however large", [side]line{{2, 2, 4}, {4, 2, 2}, {2, 2, 2, 2}, {32768, 32768}}},
	{"a board that cannot move stays", [side]line{{2}, {4, 8}, {}, {2, 4, 8, 16}}},
}

// strongestCase returns the one of strongCases that catches most survivors, and how many that is.
func (g grade) strongestCase() (strongest Case, catches int) {
	for _, strong := range strongCases {
		b := withLines(g.direction, strong.lines)
		c := Case{strong.name, b, modelMove(b, g.direction)}
		if n := len(g.survivors) - len(g.with(c).survivors); n > catches {
			strongest, catches = c, n
		}
	}
	return strongest, catches
}

// gaps says how many mistakes are caught, and lists every rule that has survivors.
func (g grade) gaps() string {
	const room = 12 // a line for each rule, on one screen with a hint
	text := fmt.Sprintf("your cases catch %d of %d wrong solutions. These still pass:\n",
		g.all-len(g.survivors), g.all)
	ofRule := map[rule]int{}
	for _, m := range g.survivors {
		ofRule[m.rule]++
	}
	for i, m := range g.survivors {
		switch {
		case len(g.survivors) <= room || ofRule[m.rule] == 1:
			text += fmt.Sprintf("- %s: %s\n", m.rule.name, m.does)
		case i == 0 || g.survivors[i-1].rule != m.rule:
			text += fmt.Sprintf("- %s: %s (and %d more)\n", m.rule.name, m.does, ofRule[m.rule]-1)
		}
	}
	return text + "One board can catch several: give each " + placeWords[g.direction].line + " another rule."
}
