//go:build linux && cgo

package e2e

import (
	"archive/zip"
	"fmt"
	"image/png"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emberbox/scripting/pack/packtest"
	"emberbox/tests/filetest"
)

func TestAPackGoesFromItsAuthorThroughARegistryIntoARunningGame(t *testing.T) {
	author, player := t.TempDir(), t.TempDir()
	example, err := filepath.Abs("../../examples/starter-pack")
	filetest.Must(t, err)
	host := packtest.Registry(t, "secret")
	succeed := func(cmd *exec.Cmd) {
		t.Helper()
		cmd.Env = append(cmd.Env, "DOCKER_CONFIG="+packtest.Login(t, host, "secret"))
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", cmd.Args, err, output)
		}
	}

	succeed(command(author, "keygen"))
	for _, out := range []string{"starter-pack.zip", "again.zip"} {
		pack := command(author, "pack", example, "--sign", "--out", out)
		onScreen := exec.Command("xvfb-run", append([]string{"--auto-servernum"}, pack.Args...)...)
		onScreen.Dir, onScreen.Env = pack.Dir, pack.Env
		succeed(onScreen)
	}
	if made := packtest.Snapshot(t, author); made["starter-pack.zip"] != made["again.zip"] {
		t.Error("packing twice gave two different zips")
	}
	checkPreview(t, filepath.Join(author, "starter-pack.zip"))
	succeed(command(author, "publish", "starter-pack.zip", host+"/ada/starter-pack"))

	game := startServer(t, command(player, "serve", "--flat", "--listen", "127.0.0.1:0"))
	succeed(command(player, "install", host+"/ada/starter-pack"))
	_, news, _ := strings.Cut(game.await("Loaded "), "Loaded ")
	news, _, _ = strings.Cut(news, "\n")
	if loaded := strings.Split(news, ", "); len(loaded) != 4 || !slices.Contains(loaded, "coins") {
		t.Errorf("the first reload brought %s", news)
	}
	for _, id := range []string{"bounty:glitter", "market_stall:market_stall", "waves:grave_wolf", "coins:coin"} {
		fmt.Fprintf(game.console, "print(%q, ember.spawn(%[1]q, 0, 0, 9):valid())\n", id)
		game.await(id + "\ttrue")
	}
	succeed(command(player, "remove", "starter-pack"))
	if said := game.await("Removed "); strings.Count(strings.ToLower(said), "loaded ") != 1 {
		t.Errorf("there was more than one reload:\n%s", said)
	}
}

func checkPreview(t *testing.T, path string) {
	t.Helper()
	packed, err := zip.OpenReader(path)
	filetest.Must(t, err)
	defer packed.Close()
	file, err := packed.Open("preview.png")
	filetest.Must(t, err)
	picture, err := png.Decode(file)
	filetest.Must(t, err)
	// The backdrop changes only gradually, so sharp edges mean that something stands before it.
	edges, size := 0, picture.Bounds().Size()
	for i := 1; i < size.X*size.Y; i++ {
		_, here, _, _ := picture.At(i%size.X, i/size.X).RGBA()
		_, left, _, _ := picture.At(max(i%size.X-1, 0), i/size.X).RGBA()
		if here > left+0x2000 {
			edges++
		}
	}
	if edges < 200 {
		t.Errorf("the preview has %d sharp edges, so it shows nothing", edges)
	}
}
