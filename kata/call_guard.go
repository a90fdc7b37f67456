package kata

import (
	"context"
	"fmt"
	"log"
	"os"
	"path"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"
)

// patience is how long one call may take.
const patience = 3 * time.Second

// withPatience returns a context that ends when patience does. Tests replace it.
var withPatience = func() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), patience)
}

// A crash is a call of the learner's function that gave no result.
type crash struct {
	symptom symptom
	what    string // follows "Your function"
}

// call runs f on a goroutine of its own, to survive whatever f does.
func call[T board | int](f func() T) (T, *crash) {
	type outcome struct {
		result T
		crash  *crash
	}
	ctx, cancel := withPatience()
	defer cancel()
	done := make(chan outcome, 1)
	go func() {
		o := outcome{crash: &crash{exited, "ended its goroutine without returning."}}
		defer func() {
			switch value := recover().(type) {
			case nil:
			case fatalMessage:
				o.crash = &crash{crashed, fmt.Sprintf("called log.Fatal%s:\n%s", culprit(), shortened(string(value)))}
			default:
				o.crash = &crash{crashed, fmt.Sprintf("panicked%s:\n%s", culprit(), shortened(fmt.Sprint(value)))}
			}
			done <- o
		}()
		o = outcome{result: f()}
	}()
	select {
	case o := <-done:
		return o.result, o.crash
	case <-ctx.Done():
		var none T
		return none, &crash{hung, fmt.Sprintf("did not return within %v.", patience)}
	}
}

// callers returns the innermost frames of this goroutine. The first is runtime.Callers itself.
func callers() (stack []runtime.Frame) {
	var counters [64]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		stack = append(stack, frame)
	}
	return stack
}

// culprit returns the place of the panic that is being recovered: the innermost
// frame that is neither in this module nor in Go's own source tree.
func culprit() string {
	stack := callers()
	goTree := strings.TrimSuffix(stack[0].File, "runtime/extern.go")
	for _, frame := range stack {
		if !inThisModule(frame.Function) && !inGoTree(frame.File, goTree) {
			return fmt.Sprintf(" at %s:%d", path.Base(frame.File), frame.Line)
		}
	}
	return ""
}

func inThisModule(function string) bool {
	module := reflect.TypeFor[board]().PkgPath()
	return strings.HasPrefix(function, module+".") || strings.HasPrefix(function, module+"/kata.")
}

// inGoTree takes an empty goTree to mean -trimpath. Each file then starts with its import
// path, whose first part has a dot, except in Go's own packages and in a main module
// with a name such as "dojo".
func inGoTree(file, goTree string) bool {
	if goTree != "" {
		return strings.HasPrefix(file, goTree)
	}
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(file, build.Main.Path+"/") {
		return false
	}
	first, _, _ := strings.Cut(file, "/")
	return !strings.Contains(first, ".")
}

// silencing lets one caller at a time replace the program's outputs, so that each puts back the real ones.
var silencing sync.Mutex

// silence discards what the program prints through fmt and log, until restore is called.
func silence() (restore func()) {
	nowhere, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return func() {} // noise is better than no advice
	}
	silencing.Lock()
	stdout, stderr, logged, flags := os.Stdout, os.Stderr, log.Writer(), log.Flags()
	os.Stdout, os.Stderr = nowhere, nowhere
	log.SetOutput(fatalCatcher{})
	log.SetFlags(0)
	return func() {
		os.Stdout, os.Stderr = stdout, stderr
		log.SetOutput(logged)
		log.SetFlags(flags)
		silencing.Unlock()
		_ = nowhere.Close()
	}
}

// A fatalCatcher discards what is logged. But log.Fatal would then end the program without
// a word, so its message becomes a panic, which call reports with the board.
type fatalCatcher struct{}

// A fatalMessage is the value of that panic.
type fatalMessage string

func (fatalCatcher) Write(message []byte) (int, error) {
	for _, frame := range callers() {
		if strings.HasPrefix(frame.Function, "log.Fatal") || strings.HasPrefix(frame.Function, "log.(*Logger).Fatal") {
			panic(fatalMessage(message))
		}
	}
	return len(message), nil
}
