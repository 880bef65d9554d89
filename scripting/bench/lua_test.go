package bench

import (
	"regexp"
	"testing"
)

func TestTheLuaProgramsPrintWhatTheReferencePrints(t *testing.T) {
	if line, err := Lua(testConfig(), 1); err != nil || !regexp.MustCompile(` objects_cpu_ms=\d+ .* mean_ratio=\d`).MatchString(line) {
		t.Fatalf("got %q, %v", line, err)
	}
}

// BenchmarkLua is for profiling: go test ./scripting/bench -run NONE -bench Lua/objects -cpuprofile cpu.prof
func BenchmarkLua(b *testing.B) {
	files, _ := programs.ReadDir("programs")
	for _, file := range files {
		source, _ := programs.ReadFile("programs/" + file.Name())
		b.Run(file.Name(), func(b *testing.B) {
			if _, err := runProgram(file.Name(), source, b.N); err != nil {
				b.Fatal(err)
			}
		})
	}
}
