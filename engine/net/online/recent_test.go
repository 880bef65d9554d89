package online

import (
	"fmt"
	"os"
	"testing"

	. "emberbox/tests/filetest"
)

func TestRecentServersAreKeptOnceEachWithTheLastFirst(t *testing.T) {
	p := Profile{ConfigDir: t.TempDir()}
	stored, err := os.ReadFile("testdata/recent_version1.toml")
	Must(t, err)
	Write(t, p.ConfigDir, recentFile, string(stored))
	expect := func(want string) {
		t.Helper()
		recent, err := p.Recent()
		Must(t, err)
		got := ""
		for _, server := range recent {
			got += fmt.Sprintf("%s@%s ", server.Name, server.Address)
		}
		if got != want {
			t.Errorf("the recent servers are %q, want %q", got, want)
		}
	}
	Must(t, p.Remember(":9", "Bo"))
	expect("Bo@127.0.0.1:9 Ada@play.example.org ")
	Must(t, p.Remember("Play.Example.org:"+UsualPort, "Cy"))
	expect("Cy@play.example.org Bo@127.0.0.1:9 ")
	Must(t, p.Forget("127.0.0.1:9"))
	expect("Cy@play.example.org ")

	Write(t, p.ConfigDir, recentFile, "version = 2")
	if p.Remember(":9", "Bo") == nil {
		t.Error("a newer file was written over")
	}
}
