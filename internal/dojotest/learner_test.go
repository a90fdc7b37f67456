//go:build dojo

package dojotest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const (
	root   = "../.."
	module = "github.com/game2048/game2048"
)

// A learner has a copy of the starter, and an editor that ends lines in one way.
type learner struct {
	t       *testing.T
	dir     string
	lineEnd string
}

func start(t *testing.T, lineEnd string) learner {
	t.Helper()
	l := learner{t, t.TempDir(), lineEnd}
	require.NoError(t, os.CopyFS(l.dir, os.DirFS(filepath.Join(root, "dojo"))))
	files, err := os.ReadDir(l.dir)
	require.NoError(t, err)
	for _, file := range files {
		l.write(file.Name(), l.read(file.Name()))
	}
	l.useThisClone()
	return l
}

func (l learner) useThisClone() {
	clone, err := filepath.Abs(root)
	require.NoError(l.t, err)
	out, ok := l.run("mod", "edit", "-replace", module+"="+clone)
	require.True(l.t, ok, out)
}

func (l learner) read(name string) string {
	text, err := os.ReadFile(filepath.Join(l.dir, name))
	require.NoError(l.t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func (l learner) write(name, text string) {
	text = strings.ReplaceAll(text, "\n", l.lineEnd)
	require.NoError(l.t, os.WriteFile(filepath.Join(l.dir, name), []byte(text), 0o600))
}

func (l learner) run(args ...string) (out string, ok bool) {
	cmd := exec.Command("go", args...)
	cmd.Dir = l.dir
	text, err := cmd.CombinedOutput()
	return string(text), err == nil
}

// red wants a test to fail, and the dojo to name no next step.
func (l learner) red(flags ...string) string {
	l.t.Helper()
	out, ok := l.run(append([]string{"test"}, flags...)...)
	require.False(l.t, ok, out)
	require.Contains(l.t, out, "--- FAIL")
	require.NotContains(l.t, out, "Round ")
	l.fitsTheScreen(out)
	return out
}

func (l learner) green(flags ...string) string {
	l.t.Helper()
	out, ok := l.run(append([]string{"test"}, flags...)...)
	require.True(l.t, ok, out)
	require.Contains(l.t, out, "PASS")
	l.fitsTheScreen(out)
	return out
}

// fitsTheScreen wants 32 lines of 80 columns. Only a case to paste may be longer.
func (l learner) fitsTheScreen(out string) {
	l.t.Helper()
	require.LessOrEqual(l.t, strings.Count(out, "\n"), 32, out)
	require.NotRegexp(l.t, `(?m)^[^{\n]{81}`, out)
}

// locate returns the file's text, and where the function or table of that name begins
// and ends. If there is none, both are the end of the text.
func (l learner) locate(file, name string) (text string, begin, end int) {
	text = l.read(file)
	for _, declaration := range l.declarations(text) {
		if begin, end := offsets(declaration); declaredName(text[begin:end]) == name {
			return text, begin, end
		}
	}
	return text, len(text), len(text)
}

func (l learner) declarations(text string) []ast.Decl {
	parsed, err := parser.ParseFile(token.NewFileSet(), "", text, 0)
	require.NoError(l.t, err)
	return parsed.Decls
}

func offsets(n ast.Node) (begin, end int) { return int(n.Pos()) - 1, int(n.End()) - 1 }

func declaredName(source string) string {
	return regexp.MustCompile(`^\w+ (\w*)`).FindStringSubmatch(source)[1]
}

// replace puts each function or table of source in the place of the one of its name, or at the end.
func (l learner) replace(file, source string) {
	source = "package dojo\n" + source
	for _, declaration := range l.declarations(source) {
		from, to := offsets(declaration)
		text, begin, end := l.locate(file, declaredName(source[from:to]))
		l.write(file, text[:begin]+source[from:to]+"\n"+text[end:])
	}
}

func (l learner) addCase(table, source string) {
	text, _, end := l.locate("cases_test.go", table)
	l.write("cases_test.go", text[:end-1]+source+"\n"+text[end-1:])
}

// useTheLibrary writes a correct game.go, in which fmt may be used too.
func (l learner) useTheLibrary() {
	l.write("game.go", `package dojo
import ("fmt"; "`+module+`")
var _ = fmt.Sprint
func MoveDown(b [][]int) [][]int { return game2048.MoveDown(b) }
func MoveRight(b [][]int) [][]int { return game2048.MoveRight(b) }
func MoveUp(b [][]int) [][]int { return game2048.MoveUp(b) }
func MoveLeft(b [][]int) [][]int { return game2048.MoveLeft(b) }
func MaxTile(b [][]int, moves int) int { return game2048.MaxTile(b, moves) }
`)
}

func (l learner) setMove(name, body string) {
	l.replace("game.go", "func "+name+"(b [][]int) [][]int { "+body+" }")
}
