package source

import (
	"fmt"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"

	. "emberbox/tests/filetest"
)

func TestSourceIsReadAsAPersonMeansIt(t *testing.T) {
	t.Chdir(t.TempDir())
	Write(t, ".", "shelf/oci-layout", "", "my.mods/a@2.zip", "")
	for text, want := range map[string]string{
		"my.mods/a@2.zip":                           "0 my.mods/a@2.zip  <nil> ",
		"my.mods/gone.zip":                          "no such file",
		"gone.zip":                                  "no such file",
		"https://example.com/a.zip?v=1":             "1 https://example.com/a.zip?v=1  <nil> ",
		"ftp://example.com/a.zip":                   "starts with https://",
		"shelf:1.0.0":                               "2 shelf  1.0.0 ",
		"shelf/frost@>=1, <3":                       "2 shelf frost <nil> >=1, <3",
		"localhost:5000/frost":                      "3 localhost:5000/frost  <nil> ",
		"oci://registry.example.com/ada/a:1.0.0_b7": "3 registry.example.com/ada/a  1.0.0+b7 ",
		"registry.example.com/a:latest":             "3 registry.example.com/a  <nil> ",
		"registry.example.com/a:^1":                 "a range goes after @",
		"registry.example.com/a@sha256:00":          "not a range",
	} {
		ref, err := Parse(text)
		got := fmt.Sprintf("%d %s %s %v %s", ref.kind, ref.location, ref.id, ref.Version, ref.Range)
		if err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestTargetIsARepositoryOrAFolder(t *testing.T) {
	for text, want := range map[string]string{
		"shelf": "|shelf|", "shelf.oci": "|shelf.oci|", "out/shelf": "|out/shelf|", "./a.b/c": "|./a.b/c|",
		"localhost:5000/frost:1.2.0": "localhost:5000/frost||", "oci://registry.example.com/a/b": "registry.example.com/a/b||",
		"localhost:5000": "name a repository", "localhost:5000/frost:latest": "leave it out", "https://example.com/a": "without its scheme",
	} {
		repository, folder, err := Target(text, semver.MustParse("1.2.0"))
		if got := fmt.Sprintf("%s|%s|%v", repository, folder, err); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
