package netbench

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"emberbox/engine/net/bot"
	"emberbox/engine/net/online"
	"emberbox/scripting/api"
)

const (
	joinTimeout = time.Minute // for all the bots together
	joinsAtOnce = 8
)

// playBots is the work of the bots' process. Once all have joined it writes reports to its standard output, until
// its standard input ends. It returns why it stopped.
func playBots(port, dir string, count int) error {
	ctx, stop := context.WithCancelCause(context.Background())
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop(nil)
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		stop(io.EOF)
	}()

	joining, cancel := context.WithTimeout(ctx, joinTimeout)
	defer cancel()
	bots := make([]*brawler, count)
	var joined sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0)) // so that packets do not wait behind every bot's frame
	turns := make(chan struct{}, joinsAtOnce)
	for i := range bots {
		turns <- struct{}{}
		joined.Go(func() {
			defer func() { <-turns }()
			name := fmt.Sprint("Bot ", i)
			profile := online.Profile{ConfigDir: filepath.Join(dir, name)}
			b, err := bot.Join(joining, profile, online.JoinConfig{Address: loopback + port, Name: name, Limits: api.Limits()}, uint64(i))
			if err != nil {
				stop(fmt.Errorf("%s: %w", name, err))
				return
			}
			b.Cores, bots[i] = cores, &brawler{Bot: b}
			playing.Go(func() {
				defer b.Close()
				if err := bots[i].play(ctx); err != nil {
					stop(fmt.Errorf("%s was dropped: %w", name, err))
				}
			})
		})
	}
	for joined.Wait(); ctx.Err() == nil; time.Sleep(pollInterval) {
		total := report{reloads: bots[0].reloads.Load()}
		for _, b := range bots {
			total.bytes, total.reloads = total.bytes+b.BytesReceived(), min(total.reloads, b.reloads.Load())
		}
		fmt.Fprintln(os.Stdout, total.bytes, total.reloads)
	}
	return context.Cause(ctx)
}
