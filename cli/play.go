package cli

import (
	"errors"
	"io/fs"

	"github.com/spf13/cobra"

	"emberbox/engine/net/online"
	"emberbox/engine/platform/desktop"
	"emberbox/scripting/runtime/game"
)

func init() { commands = append(commands, playCommand) }

func playCommand(content fs.FS) *cobra.Command {
	cmd := &cobra.Command{Use: "play", Short: "Open the game"}
	flags := addGameFlags(cmd, content).keepingWorld().recording().replaying()
	listen := cmd.Flags().String("listen", "", "once opened to friends from the menu, listen on `ADDR` (default :"+online.UsualPort+", or a free port, on every network)")
	debug := addDebugFlag(cmd, "let an editor debug the mods")
	cmd.RunE = func(*cobra.Command, []string) error {
		ctx, stop := untilSignal()
		defer stop()
		address, err := listenAddress(*listen, online.Everywhere)
		if err != nil {
			return err
		}
		if err := debug.listen(!flags.given("replay")); err != nil {
			return err
		}
		defer debug.close()
		config, file, err := flags.config()
		if err != nil {
			return err
		}
		window, err := desktop.Open(file)
		if err != nil {
			return err
		}
		defer window.Close()

		defer queueLiveOutput(&config).flush()
		debug.attachTo(&config)
		g := game.Open(config)
		g.Start()
		join := g.Join
		if flags.given("replay") {
			join = g.Watch
		}
		player := join(file.Settings.Player.Name)
		debug.serve(ctx) // only now, since a stop before this would keep the window from drawing
		closed := make(chan error, 1)
		go func() {
			g.Run(ctx)
			closed <- g.Close() // here, so that a window that hangs cannot keep the world from being saved
		}()
		var opening *online.Host
		share := func() (_ string, err error) {
			if opening, err = online.Open(g.Server, online.HostConfig{Listen: address, WorldDir: config.WorldDir, Log: config.Stderr}); err != nil {
				return "", err
			}
			return opening.Address(), nil
		}
		if flags.given("replay") {
			share = nil
		}
		err = window.Play(ctx, player, desktop.Local{SetPaused: g.Workbench.SetMenuOpen, Share: share})
		if ctx.Err() != nil {
			err = nil // the game closed under the window
		}
		stop()
		if err = errors.Join(err, <-closed); opening != nil {
			opening.Close()
		}
		return err
	}
	return cmd
}
