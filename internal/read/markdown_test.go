package read_test

import "testing"

func TestMarkdownsRule(t *testing.T) {
	const dashes, mayBePadding = "[[0 0] [8 0]]", "line 2: * has only blanks or dashes"
	check(t, examples{
		"| A | B |⏎|-|-|⏎| - | 2 |⏎| 8 | 4 |":       square,
		"| | |⏎|-|-|⏎|-|2|⏎|8|4|":                   square,
		"|   |   |⏎| - | - |⏎| - | 2 |⏎| 8 | 4 |":   square,
		"|1|2|3|⏎|-|-|-|⏎|-|2|4|⏎|2|2|2|":           "[[0 2 4] [2 2 2]]",
		"|0|2|⏎|-|-|⏎|8|4|":                         square,
		"|   | 2 |⏎| - | - |⏎| 8 | 4 |":             square,
		"| - | 2 |⏎|-|-|⏎| 8 | 4 |":                 square,
		"|2|2|⏎|-|-|⏎|8|4|":                         "[[2 2] [8 4]]",
		"| 8 | 4 |⏎| - | - |":                       "[[8 4] [0 0]]",
		"|8|4|⏎|-|-|":                               "[[8 4] [0 0]]",
		"|-|2|⏎|-|-|⏎|8|4|":                         mayBePadding,
		"|2|2|⏎|-|-|⏎|-|4|":                         mayBePadding,
		"| 2 | 2 |⏎| - | - |⏎| 8 | 4 |":             mayBePadding,
		"2,2⏎-,-⏎8,4":                               mayBePadding,
		"|-|-|⏎|8|-|":                               dashes,
		"a │ b⏎- -⏎8 -":                             dashes,
		"+-+⏎|A|B|⏎|-|-|⏎|8|-|":                     dashes,
		"|A|B|⏎|---|---|⏎|-|-|⏎|8|-|":               dashes,
		"My board⏎|-|-|⏎|8|-|":                      dashes,
		"Score: 4 | Best: 8⏎|-|-|⏎|8|-|":            dashes,
		"Board⏎│-│-│⏎│8│-│":                         dashes,
		"|A|B|⏎|-|-|":                               "line 2: * blanks or dashes",
		"| A | 0 | 2 |⏎| - | - | - |⏎| B | 8 | 4 |": square,
		"|0|2|2|⏎|-|-|-|⏎|8|4|4|":                   "[[0 2 2] [8 4 4]]",
	})
}

func TestABlankHeading(t *testing.T) {
	check(t, examples{
		"| | |⏎|---|---|⏎| |2|⏎|8|4|":   square,
		"| | |⏎|---|---|⏎|8|4|":         "[[0 0] [8 4]]",
		"+-+⏎| | |⏎+-+⏎| |2|⏎|8|4|⏎+-+": square,
		"┏━┓⏎┃ ┃ ┃⏎┡━┩⏎│ │2│⏎├─┤⏎│8│4│⏎└─┘": square,
		"+-+⏎| | |⏎+-+⏎|8|4|⏎+-+":             "[[0 0] [8 4]]",
		"| |⏎|---|⏎| 2 |":                     "[[2]]",
		"+-+⏎| | |⏎+-+⏎|2|2|⏎+-+⏎|8|4|⏎+-+":   "line 2: * outer bars, so the 3x2 board",
		"| | |⏎|2|2|⏎|8|4|":                   "line 1: * outer bars, so the 3x2 board",
		"+-+⏎| | | |⏎+-+⏎|2|2|2|⏎|8|4| |⏎+-+": "line 2: * a blank heading or a row",
		"+-+⏎|2| | |⏎+-+⏎|2|2|2|⏎|8|4| |⏎+-+": "[[2 0 0] [2 2 2] [8 4 0]]",
	})
}
