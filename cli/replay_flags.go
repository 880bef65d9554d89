package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/replay"
	"emberbox/scripting/runtime/timeline"
)

// recording is for a command that can write a replay.
func (f *gameFlags) recording() *gameFlags {
	f.cmd.Flags().StringVar(&f.recordPath, "record", "", "write a replay of the game to `FILE` as it goes")
	return f
}

// replaying is for a command that can play a replay in place of a world.
func (f *gameFlags) replaying() *gameFlags {
	f.cmd.Flags().StringVar(&f.replayPath, "replay", "", "play the replay in `FILE`; with --mods or --content, under that code")
	return f
}

// openRecording takes the place of an older replay, but of no other file. The file is closed with the process.
func (f *gameFlags) openRecording(config *game.Config) error {
	if !f.given("record") {
		return nil
	}
	if f.recordPath == "" {
		return usage("--record is empty")
	}
	if info, err := os.Stat(f.recordPath); err == nil && info.Mode().IsRegular() && info.Size() > 0 && !replay.IsFile(f.recordPath) {
		return fmt.Errorf("%s: this file is no replay, so --record leaves it alone; choose another name", f.recordPath)
	}
	file, err := os.Create(f.recordPath)
	if err != nil {
		return fmt.Errorf("%s: cannot record here: %w", f.recordPath, errors.Unwrap(err))
	}
	config.Record = file
	return nil
}

func (f *gameFlags) openReplay(config *game.Config) error {
	for _, flag := range []string{"world", "seed", "flat", "record"} {
		if f.given(flag) {
			return usage("--%s cannot go with --replay, which brings its own world and changes no other", flag)
		}
	}
	if f.replayPath == "" {
		return usage("--replay is empty")
	}
	r, err := replay.Open(f.replayPath)
	if err != nil {
		return err
	}
	if r.Cut {
		warn(f.replayPath, "the replay is cut off or damaged after tick %d, and plays up to there", r.Last)
	}
	other, onDifference := f.otherCode(config.Sources), timeline.Report
	if other == nil && !f.keepsWorld {
		onDifference = timeline.Stop
	}
	return config.Replaying(r, other, onDifference)
}

// otherCode is only what was asked for by name, so that a replay does not depend on the folder that it is played in.
func (f *gameFlags) otherCode(sources mod.Sources) *game.OtherCode {
	base, others := f.given("content"), f.given("mods")
	if !base && !others {
		return nil
	}
	unwanted := func(id string) bool { return id == mod.BaseID && !base || id != mod.BaseID && !others }
	set := mod.NewScanner(sources).Scan()
	set.Mods = slices.DeleteFunc(set.Mods, func(m *mod.Mod) bool { return unwanted(m.ID) })
	set.Broken = slices.DeleteFunc(set.Broken, unwanted)
	set.Problems = slices.DeleteFunc(set.Problems, func(p *problem.Problem) bool { return unwanted(p.Mod) })
	return &game.OtherCode{Set: set, Alone: others}
}
