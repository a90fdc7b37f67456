package grid

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A span is a piece of the text and the number of its line, counted from 1.
type span struct {
	text string
	line int
}

func (s span) fail(why string) error { return fmt.Errorf("line %d: %s", s.line, why) }

func (s span) refuse(why string) error { return s.fail(quote(s.text) + " " + why) }

// quote shortens text, since one line may hold megabytes.
func quote(text string) string {
	const most = 40
	if text = trim(text); utf8.RuneCountInString(text) > most {
		text = fmt.Sprintf("%.*s…", most, text)
	}
	return fmt.Sprintf("%q", text)
}

// isSpace includes the zero-width space and the byte order mark.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func trim(text string) string { return strings.TrimFunc(text, isSpace) }

func isLineEnd(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// lines returns the lines of text that are neither blank nor ruled.
// A blank line with a tab stays, as it may be a spreadsheet's empty row.
func lines(text string) []span {
	var kept []span
	for n := 1; text != ""; n++ {
		line := text
		if end := strings.IndexFunc(text, isLineEnd); end < 0 {
			text = ""
		} else if strings.HasPrefix(text[end:], "\r\n") {
			line, text = text[:end], text[end+2:]
		} else {
			_, size := utf8.DecodeRuneInString(text[end:])
			line, text = text[:end], text[end+size:]
		}
		if (trim(line) != "" || strings.Contains(line, "\t")) && !isRuled(trim(line)) {
			kept = append(kept, span{line, n})
		}
	}
	return kept
}

// isRuled reports whether line is drawn with strokes that no row of empty
// cells has: "- - -" and "|__|__|" are rows, "---" and "+-+-+" are not.
func isRuled(line string) bool {
	stroke := false
	for _, r := range line {
		switch {
		case isSpace(r) || r == '-' || r == '_' || r == ':' || strings.ContainsRune(bars, r):
		case r == '+' || r == '=' || '─' <= r && r <= '╿':
			stroke = true
		default:
			return len(line) >= 3 && strings.Trim(line, "`~*") == ""
		}
	}
	return stroke || strings.Contains(line, "---") || strings.Contains(line, ":-") || strings.Contains(line, "-:") ||
		len(line) >= 5 && strings.Trim(line, "_") == ""
}
