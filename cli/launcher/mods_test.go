package launcher

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"emberbox/engine/core/locale"
	"emberbox/engine/core/settings"
	"emberbox/engine/view/ui/backend"
	"emberbox/scripting/pack/index/build"
	"emberbox/scripting/pack/packtest"
	"emberbox/scripting/pack/registry"
	"emberbox/scripting/pack/sign"
	. "emberbox/tests/filetest"
)

func TestModsAreInstalledUpdatedDroppedAndRemoved(t *testing.T) {
	p, site, key := newPlayer(t), t.TempDir(), packtest.Key(t)
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		http.FileServer(http.Dir(site)).ServeHTTP(w, r)
	}))
	defer server.Close()
	publish := func(spec string, key *sign.Key) {
		Write(t, site, strings.Join(strings.Fields(spec)[:2], "-")+".zip", string(packtest.Mod(t, spec, key).Data))
		builder := build.Builder{Out: filepath.Join(site, "index.json"), Client: &registry.Client{}, Warn: func(string) {}}
		_, err := builder.Build(t.Context(), []string{site})
		Must(t, err)
	}
	apply := func(plan *backend.Plan, err error) (steps []backend.Step) {
		Must(t, err)
		var done int64
		_, err = plan.Apply(t.Context(), func(bytes, _ int64) { done = bytes })
		if Must(t, err); done != plan.Download {
			t.Errorf("the progress ended at %d of %d", done, plan.Download)
		}
		return plan.Steps
	}
	expectInstalled := func(c backend.Catalog, want string) {
		t.Helper()
		got := ""
		for _, l := range c.Search("", true) {
			got += fmt.Sprintf("%s %s>%s; ", l.Name, l.Installed, l.Update)
		}
		if got != want {
			t.Errorf("installed are %q, want %q", got, want)
		}
	}
	publish("ice_lib 1.0.0", nil)
	publish("sleet 1.0.0 ice_lib ^1", key)
	p.settings.Install.Indexes = settings.Items(server.URL + "/index.json")
	if c := p.Mods.Browse(t.Context(), false); requests.Load() > 0 || len(c.Search("", false)) == 0 || len(c.Problems()) > 0 {
		t.Errorf("offline there were %d requests and the problems %q, or no examples", requests.Load(), c.Problems())
	}
	c := p.Mods.Browse(t.Context(), true)
	if steps := apply(c.Plan(t.Context(), "sleet")); len(steps) != 2 || steps[0].Key != key.Public() || steps[1].Asked {
		t.Errorf("the plan is %+v", steps)
	}
	expectInstalled(c.Recheck(), "Ice lib 1.0.0>; Sleet 1.0.0>; ")

	publish("sleet 1.1.0 ice_lib ^1", packtest.Key(t))
	c = p.Mods.Browse(t.Context(), true)
	expectInstalled(c, "Ice lib 1.0.0>; Sleet 1.0.0>1.1.0; ")
	if steps := apply(c.Plan(t.Context(), "sleet")); !steps[0].ChangesKey() {
		t.Errorf("the plan is %+v", steps)
	}
	Write(t, p.home, "my kettle.lua", "print(1)")
	apply(p.Mods.PlanFile(t.Context(), filepath.Join(p.home, "my kettle.lua")))

	server.Close()
	c = p.Mods.Browse(t.Context(), true)
	if expectInstalled(c, "Ice lib 1.0.0>; Sleet 1.1.0>; My kettle 0.0.0>; "); !strings.Contains(locale.Source(fmt.Sprint(c.Problems())), "its last copy") {
		t.Errorf("the problems are %q", c.Problems())
	}
	_, err := p.Mods.Remove("ice_lib")
	Refused(t, err, "needed by sleet")
	_, err = p.Mods.Remove("sleet")
	Must(t, err)
	expectInstalled(c.Recheck(), "My kettle 0.0.0>; ")
}
