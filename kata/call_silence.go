package kata

import (
	"log"
	"os"
	"strings"
	"sync"
)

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
