package cli

import (
	"io/fs"

	"github.com/spf13/cobra"

	"emberbox/engine/net/identity"
	"emberbox/engine/net/online"
	"emberbox/engine/platform/desktop"
	"emberbox/engine/view/ui/backend"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game"
)

func init() { commands = append(commands, joinCommand) }

func joinCommand(content fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "join ADDR",
		Short: "Play on a server",
		Long:  "Play on a server, at HOST or HOST:PORT. It sends all that its mods need.\nChoose your name with --set player.name=NAME.",
		Args:  oneAddress,
	}
	flags, password := addSettingsFlags(cmd), addPasswordFlags(cmd)
	own := addSourceFlags(cmd, content)
	cmd.Flags().Lookup("mods").Usage = "use the mods folder `DIR` for your own worlds, which the menu leads to"
	trust := cmd.Flags().String("trust", "", "join only if the server has this `FINGERPRINT`, and trust it from now on")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		ctx, stop := untilSignal()
		defer stop()
		file, err := flags.load()
		if err != nil {
			return err
		}
		visit := online.JoinConfig{Address: args[0], Name: file.Settings.Player.Name, Log: stderr, Limits: api.Limits()}
		if visit.Password, err = password.read(); err != nil {
			return err
		}
		if *trust != "" {
			if visit.Trust, err = identity.ParseFingerprint(*trust); err != nil {
				return usage("--trust: %v", err)
			}
		}
		config := game.Config{Engine: Version}
		if config.Sources, err = own.sources(); err != nil {
			return err
		}
		profile, err := online.UserProfile()
		if err != nil {
			return err
		}
		session, err := profile.Join(ctx, visit)
		if err != nil {
			return err
		}
		window, err := desktop.Open(file)
		if err != nil {
			session.Close()
			return err
		}
		defer window.Close()
		defer queueLiveOutput(&config).flush()
		l := newLauncher(ctx, config, flags, file, online.Everywhere)
		l.Arrive(session, backend.Login{Address: visit.Address, Name: visit.Name, Password: visit.Password})
		return showWindow(ctx, stop, window, l)
	}
	return cmd
}
