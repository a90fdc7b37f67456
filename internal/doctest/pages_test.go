package doctest

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var module = os.DirFS("../..")

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(module, name)
	require.NoError(t, err)
	return string(text)
}

var (
	quote  = regexp.MustCompile("(?s)<!-- from (\\S+) -->\n```\\w*\n(.+?)```")
	margin = regexp.MustCompile(`(?m)^[ \t]*(//)?[ \t]*`)
	link   = regexp.MustCompile(`\]\(([^):#]+)[#)]`)
)

// A block that follows "<!-- from FILE -->" must stand in that file, where a test
// runs it. Indentation and comment marks may differ.
func TestPagesQuoteTestedCode(t *testing.T) {
	for _, name := range []string{"README.md", "docs/moves.md"} {
		page := read(t, name)
		quotes := quote.FindAllStringSubmatch(page, -1)
		require.NotEmpty(t, quotes, name)
		require.Len(t, quotes, strings.Count(page, "<!-- from"), "a mark in %s has no block right after it", name)
		for _, q := range quotes {
			file, block := margin.ReplaceAllString(read(t, q[1]), ""), margin.ReplaceAllString(q[2], "")
			isQuoted := strings.Contains(file, block) // assert.Contains would print the whole file.
			assert.True(t, isQuoted, "%s does not have:\n%s", q[1], q[2])
		}
	}
}

func TestLinksLeadToFiles(t *testing.T) {
	for _, pattern := range []string{"*.md", "docs/*.md"} {
		pages, err := fs.Glob(module, pattern)
		require.NoError(t, err)
		require.NotEmpty(t, pages)
		for _, page := range pages {
			for _, l := range link.FindAllStringSubmatch(read(t, page), -1) {
				if !strings.HasPrefix(l[1], "dojo/") { // a module of its own, so a download of this one lacks it
					_, err := fs.Stat(module, path.Join(path.Dir(page), l[1]))
					assert.NoError(t, err, page)
				}
			}
		}
	}
}
