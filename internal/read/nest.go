package read

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

func opens(text string) bool { return startsWithAny(text, openers) }

func closerOf(text string) string { return string(closers[strings.IndexByte(openers, text[0])]) }

// untilBalanced returns the lines of text up to the first that leaves no bracket open.
func untilBalanced(text string) string {
	for i, depth := 0, 0; i < len(text); i++ {
		depth += strings.Count(openers, text[i:i+1]) - strings.Count(closers, text[i:i+1])
		if text[i] == '\n' && depth <= 0 {
			return text[:i]
		}
	}
	return text
}

// findOuter returns the place of the first unquoted bracket in text[:limit] that holds a bracketed row, or -1.
// The row must start as a cell does, which "[[u32; 4]; 4]" and a list of objects do not.
func findOuter(text string, limit int) int {
	for i, quoted := 0, false; i < limit; i++ {
		quoted = quoted != (text[i] == '"' && !strings.HasSuffix(text[:i], `\`))
		if !quoted && opens(text[i:]) && opens(skipName(text[i+1:])) {
			cell := strings.TrimLeft(skipName(text[i+1:])[1:], " \t\n\"'")
			if startsWithAny(cell, digits+",._-") || isEmpty(cell[:min(len(cell), len("null"))]) {
				return i
			}
		}
	}
	return -1
}

// skipName skips spaces, and then a name or a type that stands against a bracket, as "vec!" and "[4]int" do.
func skipName(text string) string {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	name, isType := strings.CutPrefix(strings.TrimLeft(strings.TrimPrefix(text, "["), digits), "]")
	rest := strings.TrimLeftFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N) || r == '!' })
	if rest != name && opens(rest) && (isType || name == text) {
		return rest
	}
	return text
}

const stray = "holds a second board, or cells outside the board's brackets"

// splitNests splits the rows from the first nest on. Only a size line may stand above that.
func (b *block) splitNests(first int) (err error) {
	lines := b.rows[first:]
	if first*len(b.rows[0].cells) > 1 {
		return lines[0].refuse(lines[0].text, stray)
	}
	b.rows, b.separator = slices.Grow(b.rows[:first:first], b.length/len("[2]")), 0
	for i := 0; i < len(lines) && err == nil; i++ {
		err = b.splitNest(lines[i])
	}
	return err
}

// splitNest adds the bracketed rows of l to the block.
func (b *block) splitNest(l line) error {
	l.text = strings.TrimSpace(l.text)
	rest, closer := l.text, ""
	if at := findOuter(rest, len(rest)); at > 0 && strings.ContainsFunc(rest[:at], unicode.IsLetter) {
		rest = rest[at:]
	} else if at := strings.IndexAny(rest, "=:>,\n"); !opens(rest) && startsWithAny(rest[max(0, at):], "=:>") {
		rest = strings.TrimLeft(rest[at:], "=:>")
	}
	if rest = skipName(rest); opens(rest) && opens(skipName(rest[1:])) {
		rest, closer = skipName(rest[1:]), closerOf(rest)
	}
	isSecond := b.enclosed || closer != "" && b.has(func(l line) bool { return l.kind == nest })
	if isSecond || !opens(rest) || l.kind == comment {
		return l.refuse(l.text, stray)
	}
	for l, b.enclosed = l.from(rest), closer != ""; opens(l.text); l = l.from(skipName(rest)) {
		end := 1 + strings.IndexAny(l.text[1:], openers+closers)
		r, cells := l, strings.TrimSpace(l.text[1:max(1, end)])
		if r.text, rest = l.text[:end+1], strings.TrimSpace(l.text[end+1:]); strings.Contains(cells, ",") {
			r.cells = splitCells(strings.TrimSuffix(cells, ","), ',')
		} else if b.enclosed || !strings.Contains(cells, "\n") && (!opens(rest) || !isNumber(cells)) {
			r.cells = splitCells(cells, ' ') // but not of "[2 4\n4 2]" or "[2][4]", which have two readings
		}
		if len(r.cells) == 0 || !strings.HasSuffix(r.text, closerOf(r.text)) {
			return l.refuse(l.text, "is not a row: want one pair of brackets around all its cells")
		}
		if b.rows = append(b.rows, r); startsWithAny(rest, ",;") {
			rest = rest[1:]
		}
	}
	rest, closed := strings.CutPrefix(l.text, closer)
	switch rest = strings.TrimLeft(rest, closers+",; \t\n"); {
	case !closed:
		return fmt.Errorf("line %d: a row or the closing bracket %q is missing", l.number, closer)
	case rest != "" && !b.enclosed, startsWithAny(rest, openers+digits+"._-+*"), findOuter(rest, len(rest)) >= 0:
		return l.from(rest).refuse(rest, stray)
	}
	return nil
}

// from returns l cut down to rest, which is an end of its text.
func (l line) from(rest string) line {
	l.text, l.number = rest, l.number+int32(strings.Count(l.text[:len(l.text)-len(rest)], "\n"))
	return l
}

// fromCell returns l from its cell c on, which in brackets may be on a later line.
func (l line) fromCell(c int) line {
	parts := strings.SplitN(l.text, ",", c+1)
	return l.from(strings.TrimLeft(parts[len(parts)-1], openers+" \t\n"))
}
