//go:build linux && cgo

package e2e

import (
	"bufio"
	byteorder "encoding/binary"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const patience = 45 * time.Second

var firstWindow = image.Rect(0, 0, 480, 270)

// desk is the game in a real window, on an X server of its own.
type desk struct {
	t            *testing.T
	dir, display string
	game         *exec.Cmd
}

// openDesk starts the game on level ground with one mod, and waits for its HUD.
func openDesk(t *testing.T, mod string) *desk {
	d := newDesk(t)
	d.play(mod)
	return d
}

// newDesk has no game yet.
func newDesk(t *testing.T) *desk {
	d := &desk{t: t, dir: t.TempDir()}
	d.startX()
	return d
}

func (d *desk) play(mod string, environment ...string) {
	d.launch(mod, environment...)
	d.until("the health bar shows", func() bool { return d.pixels(lowerThird(firstWindow), isHealth) > 200 })
}

func (d *desk) launch(mod string, environment ...string) {
	d.must(os.Mkdir(filepath.Join(d.dir, "mods"), 0o755))
	d.save("trial.lua", mod)
	log, err := os.Create(filepath.Join(d.dir, "log"))
	d.must(err)
	defer log.Close()
	d.game = command(d.dir, "play", "--flat", "--set", "graphics.preset=low", "--set", "graphics.width=480", "--set", "graphics.height=270",
		"--set", "controls.third_person=false", "--set", "audio.volume=0")
	d.game.Env, d.game.Stdout, d.game.Stderr = append(d.game.Env, "DISPLAY="+d.display), log, log
	d.game.Env = append(d.game.Env, environment...)
	d.start(d.game, syscall.SIGKILL)
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatalf("%v\n%s", err, d.log())
	}
}

func (d *desk) start(cmd *exec.Cmd, end syscall.Signal) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: end}
	d.must(cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(end)
		_ = cmd.Wait()
	})
}

func (d *desk) startX() {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-fbdir", d.dir, "-noreset", "-nolisten", "tcp")
	output, err := server.StdoutPipe()
	d.must(err)
	d.start(server, syscall.SIGTERM)
	number, err := bufio.NewReader(output).ReadString('\n')
	d.must(err)
	d.display = ":" + strings.TrimSpace(number)
}

func (d *desk) save(name, source string) {
	d.must(os.WriteFile(filepath.Join(d.dir, "mods", name), []byte(source), 0o644))
}

// do runs xdotool.
func (d *desk) do(words string) string {
	d.t.Helper()
	return d.run("xdotool", strings.Fields(words)...)
}

// client is a program on the desk's display.
func (d *desk) client(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display)
	return cmd
}

func (d *desk) run(program string, args ...string) string {
	d.t.Helper()
	output, err := d.client(program, args...).Output()
	d.must(err)
	return string(output)
}

// copy puts a text on the clipboard.
func (d *desk) copy(text string) {
	owner := d.client("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader(text)
	d.start(owner, syscall.SIGKILL)
	d.until("the clipboard holds "+text, func() bool {
		held, _ := d.client("xclip", "-out", "-selection", "clipboard").Output()
		return string(held) == text
	})
}

func (d *desk) log() string {
	data, _ := os.ReadFile(filepath.Join(d.dir, "log"))
	return string(data)
}

func (d *desk) until(what string, done func() bool) {
	d.t.Helper()
	for start := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > patience {
			d.t.Fatalf("gave up waiting until %s; the game printed:\n%s", what, d.log())
		}
	}
}

// after does something, and waits for the game to print a text once more than it had.
func (d *desk) after(act func(), text string) {
	d.t.Helper()
	before := strings.Count(d.log(), text)
	act()
	d.until("the game prints "+text, func() bool { return strings.Count(d.log(), text) > before })
}

// expect runs xdotool, and waits for the game to print a text.
func (d *desk) expect(words, text string) {
	d.t.Helper()
	d.after(func() { d.do(words) }, text)
}

// pixels counts those of a kind in an area of the screen, which Xvfb keeps in a file as an X window dump.
func (d *desk) pixels(area image.Rectangle, wanted func(color.RGBA) bool) (count int) {
	dump, err := os.ReadFile(filepath.Join(d.dir, "Xvfb_screen0"))
	d.must(err)
	field := func(n int) int { return int(byteorder.BigEndian.Uint32(dump[4*n:])) }
	headerSize, stride, paletteSize := field(0), field(12), 12*field(19)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p := dump[headerSize+paletteSize+y*stride+4*x:]; wanted(color.RGBA{R: p[2], G: p[1], B: p[0]}) {
				count++
			}
		}
	}
	return count
}

func lowerThird(window image.Rectangle) image.Rectangle {
	window.Min.Y = window.Max.Y * 2 / 3
	return window
}

func near(r, g, b, tolerance int) func(color.RGBA) bool {
	within := func(got uint8, want int) bool { return max(int(got)-want, want-int(got)) <= tolerance }
	return func(c color.RGBA) bool { return within(c.R, r) && within(c.G, g) && within(c.B, b) }
}

// The interface's colours. The error panel lets a little of the sky through.
var (
	isHealth     = near(0xe5, 0x48, 0x4d, 1)
	isErrorPanel = near(62, 25, 30, 7)
	isMenuButton = near(0x4a, 0x38, 0x2c, 1)
)

func isGem(c color.RGBA) bool { return c.R > 150 && c.B > 150 && c.G < min(c.R, c.B)-60 }
