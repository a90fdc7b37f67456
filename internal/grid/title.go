package grid

import (
	"slices"
	"strings"
	"unicode"
)

// cutTitles parts the lines above the board from the rest, and drops comments.
// What it calls a title may yet be a row with a typo: see checkTitles.
func cutTitles(all []span) (titles, body []span) {
	start := 0
	for i, line := range all {
		text := trim(line.text)
		switch at := declaration(text); {
		case text == "": // tabs alone: a row, unless a title follows
			continue
		case strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//"):
		case at > 0: // "b := [][]int{" titles the rest of its own line
			all[i].text = text[at:]
			return append(titles, span{text[:at], line.line}), all[i:]
		case isTitle(text):
			titles = append(titles, line)
		case i > 0 && strings.Contains(all[i-1].text, "|") && strings.Contains(text, "-") && strings.Trim(text, "|- ") == "":
			return titles, all[i+1:] // Markdown's rule under its headings
		default:
			return titles, all[start:]
		}
		start = i + 1
	}
	return titles, nil
}

// declaration returns where a nest of brackets opens behind a name, or 0.
func declaration(text string) int {
	for at := range len(text) {
		if text[at] == '[' || text[at] == '{' {
			if next := trim(text[at+1:]); next == "" || next[0] == text[at] {
				if slices.ContainsFunc(tokens(text[:at]), isWord) || strings.Contains(text[:at], "=") {
					return at
				}
				return 0
			}
		}
	}
	return 0
}

// isTitle wants a word. "[Sample 1]" is a title, but "[None, 2]" is a row.
func isTitle(text string) bool {
	if opens(text) && (opens(text[1:]) || strings.Contains(text, ",")) {
		return false
	}
	return slices.ContainsFunc(tokens(text), isWord)
}

func tokens(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return isPunctuation(r) || strings.ContainsRune(bars, r) })
}

// isWord wants two letters running, so that "O", "l6" and "1OO" are typos.
func isWord(token string) bool {
	if unicode.IsDigit(rune(token[0])) || unquote(token) == "null" {
		return false
	}
	afterLetter := false
	for _, r := range token {
		if afterLetter && unicode.IsLetter(r) {
			return true
		}
		afterLetter = unicode.IsLetter(r)
	}
	return false
}

// checkTitles refuses a title that could be a row of the board: one that holds
// a whole row of cells, or is as wide as a row and not mostly different words.
func checkTitles(titles []span, rows []row) error {
	for _, title := range titles {
		all := tokens(title.text)
		others := slices.DeleteFunc(slices.Clone(all), func(token string) bool {
			_, err := number(token)
			return err == nil
		})
		first, cells := span{others[0], title.line}, len(all)-len(others)
		if len(rows) == 0 {
			return first.refuse("is not a tile")
		}
		slices.Sort(others)
		width, different := len(rows[0].cells), len(slices.Compact(others))
		if width > 0 && cells >= width || len(all) == width && 2*different <= width {
			return first.refuse(`is not a tile (if this line is a title, start it with "#")`)
		}
	}
	return nil
}
