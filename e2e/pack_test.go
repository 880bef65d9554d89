//go:build linux && cgo

package e2e

import (
	"archive/zip"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"emberbox/scripting/pack/packtest"
)

// packedMods is three mods that share a dependency, and a definition by which each shows in a game.
type packedMods struct {
	folder, shared string
	creatures      map[string]string // by mod
}

func threeModsAndALibrary(t *testing.T) packedMods {
	mods := packedMods{folder: t.TempDir(), shared: "magic", creatures: map[string]string{}}
	packtest.Write(t, mods.folder, "magic/mod.toml", `version = "2.1.0"`, "magic/init.lua", `ember.creature("spirit", { extends = "base:dullahan" })`)
	for _, id := range []string{"frost", "sleds", "yeti"} {
		packtest.Write(t, mods.folder, id+"/mod.toml", `dependencies.magic = "^2"`, id+"/init.lua", `ember.creature("beast", { extends = "magic:spirit" })`)
		mods.creatures[id] = id + ":beast"
	}
	return mods
}

func TestAPackGoesFromItsAuthorThroughARegistryIntoARunningGame(t *testing.T) {
	mods, author, player := threeModsAndALibrary(t), t.TempDir(), t.TempDir()
	host := packtest.Registry(t, "secret")
	succeed := func(cmd *exec.Cmd) {
		t.Helper()
		cmd.Env = append(cmd.Env, "DOCKER_CONFIG="+packtest.Login(t, host, "secret"))
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", cmd.Args, err, output)
		}
	}

	manifest := fmt.Sprintf("version = '1.0.0'\nsources = [%q]\n[mods]\n", mods.folder)
	for id := range mods.creatures {
		manifest += id + " = '*'\n"
	}
	packtest.Write(t, author, "winter/pack.toml", manifest)
	succeed(command(author, "keygen"))
	for _, out := range []string{"winter.zip", "again.zip"} {
		pack := command(author, "pack", "winter", "--sign", "--out", out)
		onScreen := exec.Command("xvfb-run", append([]string{"--auto-servernum"}, pack.Args...)...)
		onScreen.Dir, onScreen.Env = pack.Dir, pack.Env
		succeed(onScreen)
	}
	if made := packtest.Snapshot(t, author); made["winter.zip"] != made["again.zip"] {
		t.Error("packing twice gave two different zips")
	}
	checkPreview(t, filepath.Join(author, "winter.zip"))
	succeed(command(author, "publish", "winter.zip", host+"/ada/winter"))

	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	packtest.Must(t, err)
	defer log.Close()
	await := func(text string) string {
		t.Helper()
		for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(20 * time.Millisecond) {
			if said, _ := os.ReadFile(log.Name()); strings.Contains(string(said), text) {
				return string(said)
			} else if time.Now().After(deadline) {
				t.Fatalf("the game never said %q:\n%s", text, said)
			}
		}
	}
	game := command(player, "serve", "--flat", "--listen", "127.0.0.1:0")
	game.Stdout, game.Stderr = log, log
	console, err := game.StdinPipe()
	packtest.Must(t, err)
	packtest.Must(t, game.Start())
	defer func() {
		_ = game.Process.Kill()
		_ = game.Wait()
	}()
	fmt.Fprintln(console, `print("the game runs")`)
	await("the game runs")

	succeed(command(player, "install", host+"/ada/winter"))
	_, news, _ := strings.Cut(await("Loaded "), "Loaded ")
	news, _, _ = strings.Cut(news, "\n")
	if loaded := strings.Split(news, ", "); len(loaded) != 4 || !slices.Contains(loaded, mods.shared) {
		t.Errorf("the first reload brought %s", news)
	}
	for _, creature := range mods.creatures {
		fmt.Fprintf(console, "print(%q, ember.spawn(%[1]q, 0, 0, 9):valid())\n", creature)
		await(creature + "\ttrue")
	}
	succeed(command(player, "remove", "winter"))
	if said := await("Removed "); strings.Count(strings.ToLower(said), "loaded ") != 1 {
		t.Errorf("there was more than one reload:\n%s", said)
	}
}

func checkPreview(t *testing.T, path string) {
	t.Helper()
	packed, err := zip.OpenReader(path)
	packtest.Must(t, err)
	defer packed.Close()
	file, err := packed.Open("preview.png")
	packtest.Must(t, err)
	picture, err := png.Decode(file)
	packtest.Must(t, err)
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
