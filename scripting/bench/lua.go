package bench

import (
	"bytes"
	"embed"
	"fmt"
	"math"
	"os/exec"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/runtime/game"
	"emberbox/scripting/vm"
)

// Each program takes a number of rounds, and prints a checksum.
//
//go:embed programs/*.lua
var programs embed.FS

const (
	referenceLua = "lua5.1"
	luaRepeats   = 3
)

// Lua gives the CPU time of some small programs. If lua5.1 is installed it runs them in turn, and the ratios are given too.
func Lua(_ game.Config, rounds int) (string, error) {
	files, err := programs.ReadDir("programs")
	if err != nil {
		return "", err
	}
	_, absent := exec.LookPath(referenceLua)
	line, logSum, worst := fmt.Sprintf("count=%d", rounds), 0.0, 0.0
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".lua")
		own, reference, err := timeProgram(file.Name(), rounds, absent == nil)
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		line += fmt.Sprintf(" %s_cpu_ms=%.0f", name, own)
		if absent == nil {
			line += fmt.Sprintf(" %s_ratio=%.2f", name, own/reference)
			logSum, worst = logSum+math.Log(own/reference), max(worst, own/reference)
		}
	}
	if absent == nil {
		line += fmt.Sprintf(" mean_ratio=%.2f worst_ratio=%.2f", math.Exp(logSum/float64(len(files))), worst)
	}
	return line, nil
}

// timeProgram gives medians, in milliseconds.
func timeProgram(name string, rounds int, compare bool) (own, reference float64, err error) {
	source, err := programs.ReadFile("programs/" + name)
	if err != nil {
		return 0, 0, err
	}
	ours, theirs := make([]float64, luaRepeats), make([]float64, luaRepeats)
	for i := range luaRepeats {
		before := cpuTime()
		got, err := runProgram(name, source, rounds)
		if err != nil {
			return 0, 0, err
		}
		ours[i] = milliseconds(cpuTime() - before)
		if !compare {
			continue
		}
		cmd := exec.Command(referenceLua, "-", strconv.Itoa(rounds))
		cmd.Stdin = bytes.NewReader(source)
		want, err := cmd.Output()
		if err != nil {
			return 0, 0, fmt.Errorf("%s: %w", referenceLua, err)
		}
		if got != strings.TrimSpace(string(want)) {
			return 0, 0, fmt.Errorf("it printed %q, but %q in %s", got, want, referenceLua)
		}
		theirs[i] = milliseconds(cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime())
	}
	return percentile(ours, 0.5), percentile(theirs, 0.5), nil
}

// runProgram counts instructions and memory as a game does, but its limits on time are out of reach.
func runProgram(name string, source []byte, rounds int) (printed string, err error) {
	chunk, err := vm.Compile(name, source)
	if err != nil {
		return "", err
	}
	machine := vm.New(vm.Config{
		Limits: vm.Limits{Instructions: 1 << 50, Wall: time.Hour},
		Print:  func(_ *lua.LState, line string) { printed = line },
	})
	_, err = machine.Call(machine.Load(chunk), lua.LNumber(rounds))
	return printed, err
}
