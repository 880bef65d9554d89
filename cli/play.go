package cli

import (
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"emberbox/engine/net/online"
	"emberbox/engine/platform/desktop"
	"emberbox/scripting/runtime/game"
)

func init() { commands = append(commands, playCommand) }

func playCommand(content fs.FS) *cobra.Command {
	cmd := &cobra.Command{Use: "play", Short: "Open the game"}
	flags := addGameFlags(cmd, content).keepingWorld()
	listen := cmd.Flags().String("listen", "", "once opened to friends from the menu, listen on `ADDR` (default :"+online.UsualPort+", or a free port, on every network)")
	cmd.RunE = func(*cobra.Command, []string) error {
		ctx, stop := untilSignal()
		defer stop()
		address, err := listenAddress(*listen, online.Everywhere)
		if err != nil {
			return err
		}
		config, file, err := flags.config(os.Stdout)
		if err != nil {
			return err
		}
		window, err := desktop.Open(file)
		if err != nil {
			return err
		}
		defer window.Close()

		g := game.Open(config)
		g.Start()
		player := g.Join(file.Settings.Player.Name)
		stopped := make(chan struct{})
		go func() {
			defer close(stopped)
			g.Run(ctx)
		}()
		var opening *online.Host
		share := func() (_ string, err error) {
			if opening, err = online.Open(g.Server, online.HostConfig{Listen: address, WorldDir: config.WorldDir, Log: os.Stderr}); err != nil {
				return "", err
			}
			return opening.Address(), nil
		}
		err = window.Play(ctx, player, desktop.Local{SetPaused: g.Workbench.SetMenuOpen, Share: share})
		stop()
		if <-stopped; opening != nil {
			opening.Close()
		}
		return errors.Join(err, g.Close())
	}
	return cmd
}
