package vm

import (
	"path/filepath"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New(Config{})
	}
}

func BenchmarkCall(b *testing.B) {
	for name, body := range map[string]string{"empty": "", "handler": "self.data.age = (self.data.age or 0) + dt"} {
		b.Run(name, func(b *testing.B) {
			m := newMachine(b, Config{})
			handler, self := m.mustRun("return function(self, dt) "+body+" end"), m.mustRun("return { data = {} }")
			for b.Loop() {
				if _, err := m.Call(handler, self, m.Number(0.016)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkResume(b *testing.B) {
	m := newMachine(b, Config{})
	task := m.NewTask(m.compile(testFile, "while true do wait(1) end"))
	for b.Loop() {
		if _, _, err := task.Resume(); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkHeavyWork(b *testing.B) {
	for b.Loop() {
		m := newMachine(b, Config{})
		if _, err := m.Call(m.compile(testFile, heavyWork), lua.LNumber(1)); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(m.Spent()), "instructions")
		b.ReportMetric(float64(m.Memory()>>20), "MB")
	}
}

func BenchmarkRunaway(b *testing.B) {
	for _, path := range scripts(b, "runaway") {
		b.Run(filepath.Base(path), func(b *testing.B) {
			for b.Loop() {
				m := newMachine(b, Config{})
				_, _ = m.Call(m.compile(path, readFile(b, path)))
			}
		})
	}
}
