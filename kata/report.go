package kata

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A rule is what one step teaches. Its hint points the way without giving code.
type rule struct{ name, hint string }

// A failure is a call that went wrong, ready to be told.
type failure struct {
	picture string // the boards, and what is wrong with the result
	fields  string // of the case to paste, after its name
	hint    string // replaces the rule's, when the result was not even a board or a tile
	hung    bool
}

func (f *failure) crashed(c *crash) *failure {
	f.picture, f.hint, f.hung = f.picture+"\n"+c.what, c.hint, c.hung
	return f
}

func (f *failure) report(step, steps int, r rule) error {
	return errors.New(strings.Join([]string{
		fmt.Sprintf("step %d of %d: %s", step, steps, r.name),
		"",
		f.picture,
		"Hint: " + cmp.Or(f.hint, r.hint),
		"",
		"Add this case to your table if it is new, then make it pass:",
		fmt.Sprintf("{Name: %q, %s},", r.name, f.fields),
	}, "\n"))
}

// literal returns b as Go source.
func literal(b board) string {
	return "[][]int" + strings.NewReplacer("[", "{", "]", "}", " ", ", ").Replace(fmt.Sprint([][]int(b)))
}

// misshapen says how got differs in shape from the rectangle want, or returns "".
func misshapen(got, want board) string {
	if got == nil {
		return "nil"
	}
	if len(got) != len(want) {
		return fmt.Sprintf("%s, not %d", count(len(got), "row"), len(want))
	}
	for r, row := range got {
		if len(row) != len(want[r]) {
			return fmt.Sprintf("%s at row index %d, not %d", count(len(row), "cell"), r, len(want[r]))
		}
	}
	return ""
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// panel draws b under a title, with brackets round the cells that differ from right.
func panel(title string, b, right board) []string {
	lines := append([]string{title}, slices.Repeat([]string{"|"}, len(b))...)
	for c := range b[0] {
		width := 1
		for _, row := range b {
			width = max(width, len(strconv.Itoa(row[c])))
		}
		for r, row := range b {
			format, text := " %*s |", ""
			if row[c] != right[r][c] {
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

// sideBySide joins panels of the same height, and leaves a blank line below.
func sideBySide(panels ...[]string) string {
	var out strings.Builder
	for i := range panels[0] {
		line := ""
		for _, p := range panels {
			line += fmt.Sprintf("%-*s     ", max(len(p[0]), len(p[1])), p[i])
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}
