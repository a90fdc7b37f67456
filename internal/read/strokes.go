package read

import (
	"slices"
	"strings"
)

// strokes is what is known of the rows of short dashes or underscores, which are empty rows or ruled lines.
type strokes struct {
	height, width int
	rest          int  // the number of other rows
	emptyDiffers  bool // The other rows write an empty cell another way, or have another width.
	isUnderline   bool // The only such row stands where Markdown has its rule.
	isTighter     bool // It has no spaces, and the row above it has.
	hasBoxBars    bool // Markdown has none.
	areFloors     bool // They run from wall to wall: "|___|___|".
	underEveryRow bool
}

func (s strokes) verdict() verdict {
	switch {
	case s.isUnderline:
		return s.verdictOnUnderline()
	case s.height == s.width:
		return keep // "- -⏎0 2"
	case s.areFloors && s.emptyDiffers:
		return drop // "| 2|  | 4|⏎|__|__|__|"
	case s.areFloors && s.underEveryRow && s.rest == s.width:
		return drop // "| 2| 2|⏎|__|__|⏎| 8| 4|⏎|__|__|"
	case !s.emptyDiffers:
		return keep // "2 2⏎- -⏎8 4"
	case s.rest == s.width:
		return drop // "0 2⏎- -⏎8 4"
	case s.rest == 2*s.width:
		return doubt // "0 2⏎8 4⏎- -⏎2 2⏎4 4"
	}
	return keep // "- - -⏎0 2 4"
}

func (s strokes) verdictOnUnderline() verdict {
	switch {
	case s.height == 2 && s.width == 2:
		return keep // "|0|2|⏎|-|-|"
	case s.emptyDiffers:
		return drop // "|0|2|4|⏎|-|-|-|⏎|8|4|2|"
	case s.height == s.width && s.isTighter:
		return doubt // "| 2 | 2 | 4 |⏎|-|-|-|⏎| 8 | 4 | 2 |"
	case s.height == s.width:
		return keep // "|2|2|4|⏎|-|-|-|⏎|8|4|2|"
	case s.rest == s.width:
		return drop // "|2|2|⏎|-|-|⏎|8|4|"
	case s.hasBoxBars:
		return keep // "│2│2│4│⏎│-│-│-│"
	}
	return doubt // "|2|2|4|⏎|-|-|-|"
}

// dropStrokes drops the rows of dashes or underscores that are ruled lines.
func (b *block) dropStrokes() error {
	alphabet := separators + b.unusedStrokes()
	isStrokes := func(l line) bool { return l.isFilled() && consistsOf(l.text, alphabet) }
	isOther := func(l line) bool { return !isStrokes(l) }
	rest := count(b.rows, isOther)
	if rest == 0 || rest == b.height() {
		return nil
	}
	at := slices.IndexFunc(b.rows, isStrokes)
	first := b.rows[at]
	cellsOf := func(l line) []string { return l.cells }
	if b.hasTabOnEveryRow() {
		cellsOf = line.core // Those tabs say nothing of how the board writes an empty cell.
	}
	width := len(cellsOf(b.rows[slices.IndexFunc(b.rows, isOther)]))
	restHasEmpty := b.has(func(l line) bool { return isOther(l) && slices.ContainsFunc(cellsOf(l), isEmpty) })
	hasBars := b.separator == byBars
	isSecondAlone := at == 1 && rest == b.height()-1 && !first.hasGap() && !b.startsWithTallCells()
	s := strokes{
		height:        b.height(),
		width:         width,
		rest:          rest,
		emptyDiffers:  restHasEmpty || len(cellsOf(first)) != width,
		isUnderline:   hasBars && isSecondAlone && strings.Contains(first.text, "-"),
		isTighter:     isPadded(b.rows[0]) && !isPadded(first),
		hasBoxBars:    b.hasBoxBars,
		areFloors:     hasBars && len(first.cells[0]) > 1 && !strings.Contains(first.text, " |"),
		underEveryRow: width > 1 && 2*rest <= b.height() && isStrokes(b.last()),
	}
	switch s.verdict() {
	case drop:
		b.drop(isStrokes)
	case doubt:
		return first.refuse(first.text, `may be a ruled line or an empty row: write "---" or "0"`)
	}
	return nil
}

func isPadded(l line) bool { return strings.Contains(strings.TrimSpace(l.text), " ") }

// unusedStrokes returns those of "-" and "_" that no row with a tile has. One that does is an empty cell.
func (b *block) unusedStrokes() string {
	unused := ""
	for _, stroke := range []string{"-", "_"} {
		uses := func(l line) bool { return strings.Contains(l.text, stroke) && !consistsOf(l.text, separators+"-_") }
		if !b.has(uses) {
			unused += stroke
		}
	}
	return unused
}
