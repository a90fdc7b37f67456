package kata

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// literal returns b as Go source.
func literal(b board) string {
	return "[][]int" + strings.NewReplacer("[", "{", "]", "}", " ", ", ").Replace(fmt.Sprint([][]int(b)))
}

// shapeFault says what b has, such as "3 rows", where its shape first differs from that of
// the rectangle other, and how many other has. It returns "" if they have one shape.
func shapeFault(b, other board) (has string, otherHas int) {
	if len(b) != len(other) {
		return count(len(b), "row"), len(other)
	}
	for r, row := range b {
		if len(row) != len(other[r]) {
			return fmt.Sprintf("%s at row index %d", count(len(row), "cell"), r), len(other[r])
		}
	}
	return "", 0
}

// A panel is a title and the rows of a board below it.
type panel []string

func plainPanel(title string, b board) panel { return markedPanel(title, b, b) }

// markedPanel puts brackets round the cells of b that differ from those of correct.
func markedPanel(title string, b, correct board) panel {
	lines := append(panel{title}, slices.Repeat([]string{"|"}, len(b))...)
	for c := range b[0] {
		width := 1
		for _, row := range b {
			width = max(width, len(strconv.Itoa(row[c])))
		}
		for r, row := range b {
			format, text := " %*s |", ""
			if row[c] != correct[r][c] {
				format = "[%*s]|"
			}
			if row[c] != 0 {
				text = strconv.Itoa(row[c])
			}
			lines[r+1] += fmt.Sprintf(format, width, text)
		}
	}
	return lines
}

// layOut puts panels of the same height side by side. If they are too wide for that, the
// first goes above the rest, so that "want" and "got" stay together. It ends in a newline.
func layOut(panels ...panel) string {
	lines := make([]string, len(panels[0]))
	fits := true
	for i := range lines {
		for _, p := range panels {
			lines[i] += fmt.Sprintf("%-*s     ", max(len(p[0]), len(p[1])), p[i])
		}
		lines[i] = strings.TrimRight(lines[i], " ")
		fits = fits && len(lines[i]) <= reportWidth
	}
	if !fits && len(panels) > 1 {
		return layOut(panels[0]) + "\n" + layOut(panels[1:]...)
	}
	return strings.Join(lines, "\n") + "\n"
}
