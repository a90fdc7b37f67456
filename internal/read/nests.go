package read

import (
	"fmt"
	"slices"
	"strings"
)

const (
	notARow       = "is not a row: want one pair of brackets around all its cells"
	afterBrackets = "stands after a closing bracket: want no cell or word outside the brackets"
)

// splitNests splits the rows from the first nest on. Only a size line may stand above that.
func (b *block) splitNests(first int) error {
	above, nests := b.rows[:first], b.rows[first:]
	if len(above) > 1 || len(above) == 1 && len(above[0].cells) > 1 {
		return nests[0].refuse(nests[0].text, "has brackets, unlike the rows above it: is it a second board?")
	}
	// The first of several remarks speaks for them all, which spares a copy of two million lines.
	nests = slices.CompactFunc(nests, func(l, m line) bool { return isRemarkAmongNests(l) && isRemarkAmongNests(m) })
	most := 0
	for _, l := range nests {
		most += max(1, len(l.text)/len("[2]"))
	}
	b.rows = slices.Grow(slices.Clone(above), most) // Growing by steps would take five times the memory.
	b.separator = inBrackets
	for i, l := range nests {
		if i > 0 && isRemarkAmongNests(l) {
			l.cells = tokens(l.text) // It is refused later, when it is known what it parts.
			b.rows = append(b.rows, l)
			continue
		}
		if err := b.splitNest(l); err != nil {
			return err
		}
	}
	return b.unfoldFlatArray(first)
}

// isRemarkAmongNests is true of "Next:" and "[Turn 2]", but not of a row with a name, such as "b = [2, 4]".
func isRemarkAmongNests(l line) bool {
	if l.kind != words {
		return l.isRemark()
	}
	start := skipName(skipDeclaration(strings.TrimSpace(l.text)))
	return !opens(start) || hasWords(start)
}

// splitNest adds the bracketed rows of l to the block.
func (b *block) splitNest(l line) error {
	l.text = strings.TrimSpace(l.text)
	if l.kind == jsonNest {
		return b.splitJSON(l)
	}
	start := skipName(skipDeclaration(l.text))
	hasOuterPair := opensTwice(start)
	bracket := strings.IndexAny(l.text, openers)
	switch {
	case b.enclosed: // "[[2, 4]]⏎[4, 4]"
		return l.refuse(l.text, "stands after a closing bracket: is it a second board?")
	case hasOuterPair && b.has(line.isNest): // "[2, 4]⏎[[4, 4]]"
		return l.refuse(l.text, "has outer brackets, unlike the rows above it: is it a second board?")
	case bracket < 0: // "[2, 4]⏎4 4"
		return l.refuse(l.text, "has no brackets, unlike the rows above it")
	case !opens(start): // "- [2, 4]"
		return l.refuse(l.text[:bracket], "stands before the brackets: delete it")
	case hasOuterPair: // "[[2, 4], [4, 4]]"
		return b.splitEnclosed(l.from(start))
	}
	return b.splitBare(l.from(start)) // "[2, 4], [4, 4]"
}

// splitEnclosed adds the rows inside the outer pair that l starts with.
func (b *block) splitEnclosed(l line) error {
	b.enclosed = true
	closer := closerOf(l.text)
	l, err := b.takeRows(l.from(skipName(l.text[1:])))
	if err != nil {
		return err
	}
	if !strings.HasPrefix(l.text, closer) {
		return fmt.Errorf("line %d: a row or the closing bracket %q is missing", l.number, closer)
	}
	rest := skipClosers(l.text)
	second := findOuter(rest, len(rest))
	switch {
	case startsWithAny(rest, openers+digits+"._-+*"): // "[[2, 4]] 8" or "[[2, 4]].T"
		return l.from(rest).refuse(rest, afterBrackets)
	case second >= 0: // "{a: [[2]], b: [[4]]}"
		return l.from(rest[second:]).refuse(rest[second:], secondBoard)
	}
	return nil // "array([[2, 4]], dtype=int8)"
}

// splitBare adds rows that have no outer pair. Nothing marks their end, so nothing may follow them.
func (b *block) splitBare(l line) error {
	l, err := b.takeRows(l)
	if err != nil {
		return err
	}
	rest := skipClosers(l.text)
	if rest != "" {
		return l.from(rest).refuse(rest, afterBrackets)
	}
	return nil
}

func skipClosers(text string) string { return strings.TrimLeft(text, closers+",; \t\n") }

// takeRows adds the bracketed rows that l starts with, and returns what is left of l.
func (b *block) takeRows(l line) (line, error) {
	for opens(l.text) {
		end := 1 + strings.IndexAny(l.text[1:], openers+closers)
		if !strings.HasPrefix(l.text[end:], closerOf(l.text)) {
			return l, l.refuse(l.text, notARow)
		}
		rest := strings.TrimSpace(l.text[end+1:])
		r := l
		r.text = l.text[:end+1]
		r.cells = b.cellsOfPair(r, rest)
		if len(r.cells) == 0 {
			return l, l.refuse(l.text, notARow)
		}
		b.rows = append(b.rows, r)
		if startsWithAny(rest, ",;") {
			rest = rest[1:]
		}
		l = l.from(skipName(rest))
	}
	return l, nil
}

// cellsOfPair splits the inside of a pair of brackets that rest follows. It returns nil if the pair may be no row.
func (b *block) cellsOfPair(pair line, rest string) []string {
	inside := strings.TrimSpace(pair.text[1 : len(pair.text)-1])
	switch {
	case b.enclosed, strings.Contains(inside, ","): // "[[2 4] [4 2]]" or "[2,⏎4]"
	case strings.Contains(inside, "\n") && squareInside(pair) == nil:
		return nil // "[2 4 8⏎4 2 8]": one row, or two?
	case isNumber(inside) && opens(rest):
		return nil // "[2][4]": two rows, or two cells?
	}
	return splitList(inside)
}

// splitList splits "2, 4", "2, 4," or "2 4".
func splitList(text string) []string {
	if strings.Contains(text, ",") {
		return splitCells(strings.TrimSuffix(text, ","), byCommas)
	}
	return fields(text)
}
