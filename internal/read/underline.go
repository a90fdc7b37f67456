package read

import "strings"

// underline is what is known of the row right under a heading that is words or blank.
// Under a heading of tiles, the same dashes are judged as strokes.
type underline struct {
	isDashes    bool // It has bars and dashes, and nothing else.
	hasGap      bool
	fitsHeading bool // It has as many bars.
	isOnlyRow   bool
}

func (u underline) verdict() verdict {
	switch {
	case !u.isDashes:
		return keep // "|one|two|⏎|-|2|"
	case u.hasGap:
		return keep // "|one|two|⏎|---|---|⏎|-|-|⏎|-|2|"
	case !u.fitsHeading:
		return keep // "| Score |⏎|-|-|⏎|-|2|"
	case u.isOnlyRow:
		return keep // "|one|two|⏎|-|-|"
	}
	return drop // "|one|two|⏎|-|-|⏎|-|2|⏎|8|4|"
}

// dropUnderline drops Markdown's short rule, "|-|-|".
func (b *block) dropUnderline() {
	heading, l := b.heading, b.rows[0]
	hasBlankHeading := !l.isFilled() && b.height() > 2 && !b.startsWithTallCells()
	if hasBlankHeading {
		heading, l = b.rows[0].text, b.rows[1]
	}
	bars := strings.Count(l.text, "|")
	u := underline{
		isDashes:    bars > 0 && l.isFilled() && consistsOf(l.text, "|- "),
		hasGap:      l.hasGap(),
		fitsHeading: bars == strings.Count(heading, "|"),
		isOnlyRow:   b.height() == 1,
	}
	if u.verdict() == drop {
		b.drop(func(r line) bool { return r.number == l.number })
	}
}
