package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/read"
)

const sample = "3\n2 2 2\n4 4 4\n8 8 8\n"

// stairs makes 128 in six moves, and no sooner.
var stairs = "64 32 16 8 4 2 2\n" + strings.Repeat("0 0 0 0 0 0 0\n", 6)

type outcome struct {
	code           int
	stdout, stderr string
}

// runOn gives c its outputs, and no Ctrl-C unless it has a catcher.
func runOn(c console, args string) outcome {
	var stdout, stderr strings.Builder
	c.stdout, c.stderr = &stdout, &stderr
	if c.catchInterrupt == nil {
		c.catchInterrupt = neverPressed
	}
	code := c.run(strings.Fields(args))
	return outcome{code, stdout.String(), stderr.String()}
}

func neverPressed(func()) (stop func() bool) { return noInterrupt }

func wasPressed() bool { return true }

func run(t *testing.T, stdin, args string) outcome {
	t.Helper()
	return runOn(console{stdin: strings.NewReader(stdin)}, args)
}

// endless is a board on which no search of 40 moves finishes.
func endless() string {
	return game2048.Board(boardtest.Random(rand.New(rand.NewPCG(1, 1)), 60, 60, 10, 1)).String()
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestSuccess(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"board.txt", "-odd", "up", "10"} {
		require.NoError(t, os.WriteFile(name, []byte(sample), 0o600))
	}
	for _, c := range []struct{ name, stdin, args, want string }{
		{"the judge's sample", sample, "max", "16\n"},
		{"five moves by default", stairs, "max", "64\n"},
		{"more moves", stairs, "max -moves 6", "128\n"},
		{"the most moves", stairs, "max -moves 1000", "128\n"},
		{"a time limit that is not reached", sample, "max -timeout 1h", "16\n"},
		{"a file", "", "max board.txt", "16\n"},
		{"a flag after the file", "", "max board.txt -moves 0", "8\n"},
		{"a file that is named as a number", "", "max 10", "16\n"},
		{"a file after --", "", "max -- -odd", "16\n"},
		{"a flag before --", "", "max -moves 0 -- -odd", "8\n"},
		{"-- at the end", sample, "max -moves 0 --", "8\n"},
		{"a dash for standard input", sample, "max -", "16\n"},
		{"UTF-16 LE", inUTF16(binary.LittleEndian, "예제\r\n"+sample), "max", "16\n"},
		{"UTF-16 BE", inUTF16(binary.BigEndian, sample), "max", "16\n"},
		{"UTF-8 with a byte order mark", "\ufeff" + sample, "max", "16\n"},
		{"show with no moves", "4", "max -show", "start\n| 4 |\n\n4\n"},
		{"move", "[[2, 2, 4]]", "move LEFT", "| 4 | 4 |   |\n"},
		{"a sequence", "[[2, 2, 4], [0, 0, 8]]", "move left,LEFT,up", "| 16 |   |   |\n|    |   |   |\n"},
		{"a file that is named as a direction", "", "move left up", "|  4 | 2 |   |\n|  8 | 4 |   |\n| 16 | 8 |   |\n"},
		{"a second argument after --", "", "move -- up -odd", "| 2 | 2 | 2 |\n| 4 | 4 | 4 |\n| 8 | 8 | 8 |\n"},
		{"arguments on both sides of --", "", "move up -- -odd", "| 2 | 2 | 2 |\n| 4 | 4 | 4 |\n| 8 | 8 | 8 |\n"},
		{"move on a file", "", "move right board.txt", "|   | 2 |  4 |\n|   | 4 |  8 |\n|   | 8 | 16 |\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, outcome{0, c.want, ""}, run(t, c.stdin, c.args))
		})
	}
}

func TestTheREADMEsFirstCommand(t *testing.T) {
	t.Chdir("../..")
	readme, err := os.ReadFile("README.md")
	require.NoError(t, err)
	assert.Contains(t, string(readme), "\ngo run ./cmd/game2048 max sample.txt\n")
	assert.Equal(t, outcome{0, "16\n", ""}, run(t, "", "max sample.txt"))
}

// In cmd.exe echo keeps the quotes, so the examples use files.
func TestTheExamplesRun(t *testing.T) {
	manual, err := os.ReadFile("doc.go")
	require.NoError(t, err)
	t.Chdir("../..")
	inHelp := regexp.MustCompile(`(?m)^  game2048 (.* sample.txt)$`).FindAllStringSubmatch(usage, -1)
	require.Len(t, inHelp, 3)
	for _, example := range inHelp {
		assert.Zero(t, run(t, "", example[1]).code, example[1])
	}
	inManual := regexp.MustCompile(`\t\$ game2048 (.*)\n((?:\t.*\n)+)`).FindAllStringSubmatch(string(manual), -1)
	require.Len(t, inManual, 2)
	for _, example := range inManual {
		assert.Equal(t, outcome{0, strings.ReplaceAll(example[2], "\t", ""), ""}, run(t, "", example[1]))
	}
}

func TestShowDrawsEachMove(t *testing.T) {
	board := game2048.Board{{4, 2, 2}, {0, 0, 8}, {0, 0, 0}}
	result, err := game2048.Search(t.Context(), board, 5)
	require.NoError(t, err)
	got := run(t, board.String(), "max -show")

	want := "start\n| 4 | 2 | 2 |\n|   |   | 8 |\n|   |   |   |\n\n"
	for i, d := range result.Moves {
		board, _, _ = game2048.Move(board, d)
		want += fmt.Sprintf("move %d: %v\n%v\n\n", i+1, d, board)
	}
	assert.Equal(t, outcome{0, want + "16\n", ""}, got)
}

func TestATallBoardMayBeSeveralBoards(t *testing.T) {
	const warning = "game2048: read as one board of 4 rows and 2 columns, but it may be several boards\n"
	moved := run(t, "8 0\n0 2", "move left").stdout
	for text, want := range map[string]string{
		moved + moved:                      warning,
		"Game (a)\n8 0\n0 2\n0 0\n0 0":     warning,
		"[[8, 0], [0, 2], [0, 0], [0, 0]]": "",
		"{8, 0}\n{0, 2}\n{0, 0}\n{0, 0}":   "",
		"(8, 0)\n(0, 2)\n(0, 0)\n(0, 0)":   "",
		"8 0\n0 2\n0 0\n0 0\n0 0":          "",
		"8\n2":                             "",
		moved:                              "",
	} {
		assert.Equal(t, outcome{0, "8\n", want}, run(t, text, "max -moves 0"), text)
		assert.Equal(t, want, run(t, text, "move up").stderr, text)
	}
}

func TestMovePipesBackIn(t *testing.T) {
	assert.Equal(t, "|   |   |\n|   | 4 |\n", run(t, run(t, "2 0\n0 2", "move down").stdout, "move right").stdout)
}

func TestFailure(t *testing.T) {
	for _, c := range []struct {
		name, stdin, args string
		code              int
		want              string
	}{
		{"no board", "", "max", 1, "game2048: invalid board: the text has no board: it is empty, or has no cells\n"},
		{"bad tile", "2 2\n2 3", "move up", 1, "line 2: 3 is not 0 or a power of two"},
		{"no such file", "", "max " + filepath.Join("no", "file"), 1, filepath.Join("no", "file")},
		{"half a UTF-16 unit", inUTF16(binary.LittleEndian, "2 2") + "4", "max", 1, "invalid board: line 1: "},
		{"too many cells", strings.Repeat("2 ", 65537), "max", 1, "65,536"},
		{"no command", "", "", 2, "Usage:"},
		{"unknown command", "", "play", 2, `unknown command "play"`},
		{"unknown flag", "", "max -depth 3", 2, "-depth"},
		{"negative moves", "", "max -moves -1", 2, "from 0 to 1,000"},
		{"too many moves", "", "max -moves 1001", 2, "1,000"},
		{"moves in octal", "", "max -moves 0o10", 2, "0o10"},
		{"negative timeout", "", "max -timeout -1s", 2, "-1s"},
		{"timeout without a unit", "", "max -timeout 10", 2, "10s"},
		{"two files", "", "max a b", 2, `unexpected argument "b"`},
		{"moves before the file", "", "max 10 a.txt", 2, "argument \"10\"\nFor the number of moves, write -moves 10\n"},
		{"moves after the file", "", "max a.txt 7", 2, "write -moves 7\n"},
		{"moves and no file", sample, "max 10", 1, "write -moves 10\n"},
		{"two files after --", "", "max -- a b", 2, `unexpected argument "b"`},
		{"a flag after --", "", "max -- a -show", 2, `unexpected argument "-show"`},
		{"moves after --", "", "max -- a -moves 1", 2, "\nFlags end at --, so write -moves before it\n"},
		{"only a flag after --", "", "max -- --moves=1", 1, "\nFlags end at --, so write --moves=1 before it\n"},
		{"a file and moves after --", "", "max -- -odd 1", 2, "write -moves 1\n"},
		{"a file that is named as a flag", "", "max show 1", 2, "write -moves 1\n"},
		{"one argument too many after --", "", "move -- left -x extra", 2, `unexpected argument "extra"`},
		{"two directions with a space", "", "move left up", 1, "game2048 move left,up\n"},
		{"three with spaces and a file", "", "move left, up down a.txt", 2, "game2048 move left,up,down a.txt\n"},
		{"a wrong direction in a sequence", "", "move left,,up", 2, `unknown direction ""`},
		{"no direction", "", "move", 2, "needs a direction"},
		{"unknown direction", "", "move north", 2, `unknown direction "north"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := run(t, c.stdin, c.args)
			assert.Equal(t, c.code, got.code)
			assert.Empty(t, got.stdout)
			assert.Contains(t, got.stderr, c.want)
		})
	}
}

func TestThePlainFormIsAdvisedOnlyWhereItHelps(t *testing.T) {
	assert.Contains(t, run(t, "two and four", "max").stderr, "write one row a line")
	assert.Equal(t, "game2048: invalid board: line 1: 3 is not 0 or a power of two\n", run(t, "2 3", "max").stderr)
}

func TestAnErrorInAFileNamesTheFile(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("bad.txt", []byte("2 3"), 0o600))
	const want = "game2048: bad.txt: invalid board: line 1: 3 is not 0 or a power of two\n"
	assert.Equal(t, outcome{1, "", want}, run(t, "", "max bad.txt"))
}

func TestAnEmptyFileNameIsRefused(t *testing.T) {
	for _, args := range [][]string{{"max", ""}, {"move", "up", ""}} {
		var stdout, stderr strings.Builder
		c := console{stdin: strings.NewReader(sample), stdout: &stdout, stderr: &stderr}
		assert.Equal(t, 2, c.run(args))
		assert.Empty(t, stdout.String())
		assert.Contains(t, stderr.String(), "the name of the file is empty")
	}
}

func TestHelp(t *testing.T) {
	for _, args := range []string{"-h", "--help", "help", "max -h", "move -h"} {
		assert.Equal(t, outcome{0, usage, ""}, run(t, "", args), args)
	}
}

func TestReadingStopsAtTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 4 MiB")
	}
	tooLong := strings.Repeat("2", read.MaxText+1)
	for _, encoded := range []string{tooLong, "\xff\xfe" + strings.Repeat("2\x00", len(tooLong))} {
		text := strings.NewReader(encoded)
		stdin := io.MultiReader(text, iotest.ErrReader(errors.New("read too far")))
		got := runOn(console{stdin: stdin}, "max")
		assert.Equal(t, outcome{1, "", "game2048: invalid board: the text is longer than 4 MiB\n"}, got)
	}
}

func TestAnUnfinishedSearchIsNotAnAnswer(t *testing.T) {
	got := run(t, endless(), "max -moves 40 -timeout 1ns -show")
	assert.Equal(t, 1, got.code)
	assert.Empty(t, got.stdout)
	assert.Regexp(t, `(?s)^start\n.*timed out: the best so far is \d+\n`, got.stderr)
	assert.Regexp(t, `tile .* or .* sequence .*\nWithout -show, the search may finish.\n$`, got.stderr)

	got = run(t, endless(), "max -moves 40 -timeout 1ns")
	assert.Regexp(t, `^game2048: timed out: the best so far is [1-9]\d+, not proven the largest\n$`, got.stderr)

	pressedAtOnce := func(onInterrupt func()) func() bool { onInterrupt(); return wasPressed }
	got = runOn(console{stdin: strings.NewReader("2 2\n0 0"), catchInterrupt: pressedAtOnce}, "max")
	const best = "game2048: interrupted: the best so far is 2, not proven the largest\n"
	assert.Equal(t, outcome{interrupted, "", best}, got)
}

func TestCtrlCCountsThoughTheSearchEndsInTheSameMoment(t *testing.T) {
	tooLate := func(func()) func() bool { return wasPressed }
	for args, board := range map[string]string{"max": sample, "max -moves 40 -timeout 1ns": endless()} {
		got := runOn(console{stdin: strings.NewReader(board), catchInterrupt: tooLate}, args)
		assert.Equal(t, interrupted, got.code, args)
		assert.Empty(t, got.stdout, args)
	}
}

func TestATimeoutStopsASearchThatWaitsForCtrlC(t *testing.T) {
	c := console{stdin: strings.NewReader(endless()), catchInterrupt: delayed(catchInterrupt)}
	got := runOn(c, "max -moves 40 -timeout 100ms")
	assert.Equal(t, 1, got.code)
	assert.Contains(t, got.stderr, "timed out")
}

// A watcher is a standard error that calls onHint when the search is under way.
type watcher struct {
	text   strings.Builder
	onHint func()
}

func (w *watcher) Write(message []byte) (int, error) {
	if bytes.Contains(message, []byte("still searching; Ctrl-C")) {
		w.onHint()
	}
	return w.text.Write(message)
}

func TestHintsOnATerminal(t *testing.T) {
	stderr := &watcher{}
	c := console{stdin: strings.NewReader(endless()), stdout: io.Discard, stderr: stderr, typed: true, patience: 1}
	c.catchInterrupt = func(onInterrupt func()) func() bool {
		stderr.onHint = onInterrupt // nothing else ends the search
		return wasPressed
	}
	c.run([]string{"max", "-moves", "40"})
	assert.Regexp(t, `(?s)Ctrl-D.*Ctrl-C.*interrupted`, stderr.text.String())
}

func TestAFailedWriteIsAnError(t *testing.T) {
	_, closed := io.Pipe()
	require.NoError(t, closed.Close())
	c := console{stdin: strings.NewReader(sample), stdout: closed, stderr: io.Discard, catchInterrupt: neverPressed}
	assert.Equal(t, 1, c.run([]string{"max"}))
}
