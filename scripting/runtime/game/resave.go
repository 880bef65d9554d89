package game

import (
	"bytes"
	"os"
	"time"

	"emberbox/scripting/mod"
)

const resaveTicks = 15

// noticeResaves restarts a mod when the file of a failed handler is saved unchanged, which the watcher takes for no
// news. The fault may have been in the world rather than in the file.
func (g *Game) noticeResaves() {
	if g.ticksUnlooked++; g.ticksUnlooked < resaveTicks {
		return
	}
	seen, restart := map[string]time.Time{}, false
	for m, file := range g.Host.FailedFiles() {
		info, err := os.Stat(file.Display)
		if err != nil {
			continue // in a zip, or built in
		}
		seen[file.Display] = info.ModTime()
		if before, known := g.failedFiles[file.Display]; known && !before.Equal(info.ModTime()) && unchanged(file, info) {
			g.Host.Restart(m.ID)
			restart = true
		}
	}
	if g.ticksUnlooked, g.failedFiles = 0, seen; restart {
		g.load(g.set)
	}
}

func unchanged(file *mod.File, info os.FileInfo) bool {
	if !info.Mode().IsRegular() || info.Size() != int64(len(file.Raw)) {
		return false
	}
	data, err := os.ReadFile(file.Display)
	return err == nil && bytes.Equal(data, file.Raw)
}
