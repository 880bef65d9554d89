package terminal

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

func TestOnlyWhatATerminalWouldObeyIsEscaped(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë\t雪 \ufffd\n":            "Zoë\t雪 \ufffd\n",
		"\x1b]0;title\a\rgone\x7f":   `\u001b]0;title\u0007\u000dgone\u007f`,
		"\u009b2J \x9b2J \u202eflip": `\u009b2J \x9b2J \u202eflip`,
	} {
		if got := Escape(text); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
		encoded, _ := json.Marshal(text)
		var decoded string
		if err := json.Unmarshal([]byte(Escape(string(encoded))), &decoded); err != nil || decoded != strings.ToValidUTF8(text, "\ufffd") {
			t.Errorf("as JSON, %q became %q, %v", text, decoded, err)
		}
	}
}

var megabyte = strings.Repeat("x", 1<<20-1) + "\n"

func TestAQueueDropsOnlyOnceItsPatienceHasEnded(t *testing.T) {
	for _, patient := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			patience, giveUp := context.WithCancel(t.Context())
			defer giveUp()
			reader, writer := io.Pipe()
			q, finished := NewQueue(patience, writer), make(chan struct{})
			go func() {
				for range 20 {
					fmt.Fprint(q, megabyte)
				}
				close(finished)
				q.Flush()
				writer.Close()
			}()
			want := strings.Repeat(megabyte, 20)
			if synctest.Wait(); !patient {
				giveUp()
				<-finished
				want = strings.Repeat(megabyte, 17) + "emberbox: 3145728 bytes of output were left out here, since it was not being read\n"
			}
			if got, _ := io.ReadAll(reader); string(got) != want {
				t.Errorf("patient=%t: got %d bytes that end in %q", patient, len(got), got[max(0, len(got)-100):])
			}
		})
	}
}

func TestFlushGivesUpOnAReaderWhoNeverReadsAndAClosedOneIsAnError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		patience, giveUp := context.WithCancel(t.Context())
		giveUp()
		reader, writer := io.Pipe()
		q := NewQueue(patience, writer)
		fmt.Fprint(q, "unread")
		q.Flush()
		reader.Close()
		synctest.Wait()
		if _, err := fmt.Fprint(q, "more"); err == nil || q.Err() == nil {
			t.Errorf("got %v and %v", err, q.Err())
		}
	})
}
