package build

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"

	"strings"
	"testing"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
	"emberbox/scripting/pack/index"
	"emberbox/scripting/pack/packtest"
	"emberbox/scripting/pack/registry"
	. "emberbox/tests/filetest"
)

func builder(t *testing.T, out string) *Builder {
	return &Builder{Out: out, Client: &registry.Client{}, Warn: func(message string) { t.Log(message) }}
}

func TestARegistryIsListedByRepositoryOrNamespaceAndFetchedFrom(t *testing.T) {
	host, ctx, key, client := packtest.Registry(t, ""), t.Context(), packtest.Key(t), &registry.Client{}
	for name, spec := range map[string]string{"ada/frost": "frost 1.0.0", "ada/magic": "magic 2.0.0+b7", "adam/sleds": "sleds 1.0.0"} {
		Must(t, client.PublishRemote(ctx, packtest.Mod(t, spec, key), host+"/"+name))
	}
	dir := t.TempDir()
	out := filepath.Join(dir, "index.json")
	for _, c := range [][2]string{{"/ada/frost", "frost"}, {"", "frost magic sleds"}, {"/ada", "frost magic"}} {
		b := builder(t, out)
		downloads := 0
		b.Client.Progress = counting(&downloads)
		_, err := b.Build(ctx, []string{host + c[0]})
		Must(t, err)
		x, err := (&index.Library{}).Get(ctx, out)
		if Must(t, err); strings.Join(x.IDs(), " ") != c[1] || c[0] == "/ada" && downloads > 0 {
			t.Errorf("%q lists %v, after %d downloads", c[0], x.IDs(), downloads)
		}
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()
	a, err := (&index.Library{Locations: []string{server.URL}}).Load(ctx).Find("magic").Fetch(ctx, client)
	if Must(t, err); a.Key != key.Public() {
		t.Errorf("it is signed by %q", a.Key)
	}
	_, err = builder(t, out).Build(ctx, []string{host + "/nobody"})
	Refused(t, err, "nothing is published")
}

func counting(count *int) func(string, int64) io.WriteCloser {
	return func(string, int64) io.WriteCloser {
		*count++
		return discard{io.Discard}
	}
}

type discard struct{ io.Writer }

func (discard) Close() error { return nil }

func TestAModForANewerGameIsListedByWhatItStates(t *testing.T) {
	stated, err := json.Marshal(archive.Metadata{
		Format: 1, Summary: archive.Summary{ID: "frost", Version: "2.0.0", Kind: archive.KindMod, API: 1, Engine: "99.0.0"},
	})
	Must(t, err)
	dir := t.TempDir()
	Write(t, dir, "frost.zip", string(Zip(t, "mod.toml", "engine = '99'", "init.lua", "", mod.MetadataName, string(stated))))
	entries, err := builder(t, filepath.Join(dir, "index.json")).Build(t.Context(), []string{dir})
	if Must(t, err); len(entries) != 1 || !strings.Contains(entries[0].Unusable(), "needs Emberbox 99.0.0") || entries[0].URL != "frost.zip" {
		t.Errorf("got %+v", entries)
	}
}

func TestAFailureLeavesTheFolderAsItWas(t *testing.T) {
	zips, site := t.TempDir(), t.TempDir()
	Write(t, zips, "a.zip", string(packtest.Mod(t, "frost 1.0.0", nil).Data), "b.zip", string(packtest.Mod(t, "frost 1.0.0 magic *", nil).Data))
	_, err := builder(t, filepath.Join(site, "index.json")).Build(t.Context(), []string{zips})
	Refused(t, err, "are both frost 1.0.0, but differ")
	if left, _ := os.ReadDir(site); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}
