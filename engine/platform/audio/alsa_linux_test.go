//go:build cgo

package audio

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"emberbox/engine/core/settings"
	"emberbox/engine/view/scene"
)

// again runs the calling test in another process, in which isChild is true.
func again(t *testing.T) *exec.Cmd {
	child := exec.Command(os.Args[0], "-test.run", t.Name(), "-test.timeout", "1m")
	child.Env = append(os.Environ(), "ALSA_TEST_CHILD=1", "GOCOVERDIR="+t.TempDir())
	return child
}

var isChild = os.Getenv("ALSA_TEST_CHILD") != ""

func TestStderrIsClosedOffOnlyWhileDevicesAreTried(t *testing.T) {
	if isChild {
		quietly(func() { fmt.Fprint(os.Stderr, "jack server is not running") })
		fmt.Fprint(os.Stderr, "heard")
		return
	}
	child := again(t)
	var stderr strings.Builder
	child.Stderr = &stderr
	if err := child.Run(); err != nil || stderr.String() != "heard" {
		t.Errorf("%v: %q", err, &stderr)
	}
}

func TestASoundReachesTheDevice(t *testing.T) {
	if isChild {
		Open(settings.Audio{Volume: 1, BufferMS: 20}).Update(scene.Camera{}, hum)
		_, _ = io.Copy(io.Discard, os.Stdin) // until the parent has heard enough
		return
	}
	config := filepath.Join(t.TempDir(), "asound.conf")
	if err := os.WriteFile(config, []byte(`pcm.default { type file; file "/dev/stdout"; slave.pcm { type null } }`), 0o644); err != nil {
		t.Fatal(err)
	}
	child := again(t)
	child.Env = append(child.Env, "ALSA_CONFIG_PATH="+config)
	_, inErr := child.StdinPipe()
	device, outErr := child.StdoutPipe()
	if err := errors.Join(inErr, outErr, child.Start()); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = child.Process.Kill(), child.Wait() }()
	var frame [2]float32
	for samples := bufio.NewReader(device); frame[0] < 0.5; {
		if err := binary.Read(samples, binary.LittleEndian, &frame); err != nil || max(frame[0], -frame[0]) > 1 || frame[0] != frame[1] {
			t.Fatalf("the device is given %v: %v", frame, err)
		}
	}
}
