package online_test

import (
	"context"
	"errors"
	"net"
	"strings"
	"testing"
	"time"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/client"
	"emberbox/engine/net/identity"
	"emberbox/engine/net/online"
	"emberbox/engine/net/transport/transporttest"
	"emberbox/engine/world/combat"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game/gametest"
)

// serve runs a game in real time until stop is called or the test ends.
func serve(t *testing.T, terms online.HostConfig) (g *gametest.Game, host *online.Host, stop func()) {
	g = gametest.Open(t)
	if terms.Listen == "" {
		terms.Listen = "127.0.0.1:0"
	}
	host, err := online.Open(g.Server, terms)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() {
		g.Run(ctx)
		host.Close()
		close(stopped)
	}()
	stop = func() {
		cancel()
		<-stopped
	}
	t.Cleanup(stop)
	return g, host, stop
}

func newProfile(t *testing.T) online.Profile {
	return online.Profile{ConfigDir: t.TempDir(), CacheDir: t.TempDir()}
}

func join(t *testing.T, profile online.Profile, visit online.JoinConfig) *online.Session {
	t.Helper()
	session, err := profile.Join(t.Context(), visit)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	return session
}

func await(c *client.Client, done func() bool) (err error) {
	for ; err == nil && !done(); time.Sleep(5 * time.Millisecond) {
		err = c.Update(0.005, func() combat.Controls { return combat.Controls{} })
	}
	return err
}

func TestFriendsMeetSeeALiveEditAndAreToldOfTheEnd(t *testing.T) {
	ada := newProfile(t)
	key, _ := ada.Key()
	g, host, stop := serve(t, online.HostConfig{Password: "pass", Operators: []string{identity.FingerprintOf(key)}})
	visit := func(name string) online.JoinConfig {
		return online.JoinConfig{Address: host.Address(), Name: name, Password: "pass", Limits: api.Limits()}
	}
	a, b := join(t, ada, visit("Ada")), join(t, newProfile(t), visit("Bea"))
	if _, err := newProfile(t).Join(t.Context(), visit("Ada")); err == nil || !strings.Contains(err.Error(), "belongs to someone else") {
		t.Errorf("another key got %v", err)
	}
	if !a.Welcome.Operator || b.Welcome.Operator {
		t.Error("the wrong one is an operator")
	}
	g.WriteMod(`ember.item("gift", {})`)
	for _, s := range []*online.Session{a, b} {
		if err := await(s.Client, func() bool { return s.Registry.Item("extra:gift") != nil && len(s.Actors()) == 2 }); err != nil {
			t.Fatal(err)
		}
	}
	stop()
	if err := await(a.Client, func() bool { return false }); err.Error() != "The server has stopped." {
		t.Errorf("got %v", err)
	}
}

func TestAWorldKeepsItsKeyAndAnotherKeyIsExplained(t *testing.T) {
	profile, terms := newProfile(t), online.HostConfig{WorldDir: t.TempDir()}
	for range 2 {
		_, host, stop := serve(t, terms)
		terms.Listen = host.Address()
		join(t, profile, online.JoinConfig{Address: terms.Listen, Name: "Ada", Limits: api.Limits()})
		stop()
	}
	_, host, _ := serve(t, online.HostConfig{Listen: terms.Listen})
	visit := online.JoinConfig{Address: terms.Listen, Name: "Ada", Limits: api.Limits()}
	_, err := profile.Join(t.Context(), visit)
	if changed, is := errors.AsType[*identity.ChangedError](err); !is || changed.Found != host.Fingerprint {
		t.Fatalf("got %v", err)
	}
	visit.Trust = host.Fingerprint
	join(t, profile, visit)
}

func TestOnlyATickingWorldIsHealthy(t *testing.T) {
	g, host, _ := serve(t, online.HostConfig{Password: "pass", MaxPlayers: 7})
	if health, err := online.Health(t.Context(), host.Address()); err != nil || health.MaxPlayers != 7 {
		t.Errorf("got %+v, %v", health, err)
	}
	g.Server.SetPaused(true)
	if _, err := online.Health(t.Context(), host.Address()); err == nil || !strings.Contains(err.Error(), "paused") {
		t.Errorf("a paused world gave %v", err)
	}
	g.Server.SetPaused(false)
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	g.Server.Post(func() { <-t.Context().Done() })
	if _, err := online.Health(ctx, host.Address()); err == nil {
		t.Error("a world that hangs is healthy")
	}
}

func TestServersWithNoAddressShareLoopback(t *testing.T) {
	g := gametest.Open(t)
	var addresses [2]string
	for i := range addresses {
		host, err := online.Open(g.Server, online.HostConfig{})
		if err != nil {
			t.Fatal(err)
		}
		defer host.Close()
		addresses[i] = host.Listening()
	}
	if ip, _, _ := net.SplitHostPort(addresses[1]); ip != "127.0.0.1" || addresses[0] == addresses[1] {
		t.Errorf("got %v", addresses)
	}
	if _, err := online.Open(g.Server, online.HostConfig{Listen: addresses[0]}); err == nil {
		t.Error("a busy address that was asked for was swapped for another")
	}
}

func TestAddressesHaveOneSpelling(t *testing.T) {
	for text, want := range map[string]string{
		"Example.TEST.": "example.test:27460", ":07": ":7", "::1": "[::1]:27460", "[0::1]": "[::1]:27460", "[::1]:5": "[::1]:5",
		"": "", "4000": "", "a:b": "", "a:70000": "", "a:1:2": "", "udp://a": "",
	} {
		if got, err := online.ParseAddress(text); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
}

// The test ticks both ends itself, so a slow machine makes the network better and never worse.
func TestWalkingDoesNotRubberBandWhenRealPacketsAreLateAndLost(t *testing.T) {
	g := gametest.Open(t)
	host, err := online.Open(g.Server, online.HostConfig{Listen: "127.0.0.1:0"})
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	relay, joined := transporttest.NewRelay(t, host.Address(), 75*time.Millisecond, 0.05), make(chan struct{})
	var session *online.Session
	go func() {
		defer close(joined)
		session, err = newProfile(t).Join(t.Context(), online.JoinConfig{Address: relay.Address, Name: "Ada", Limits: api.Limits()})
	}()
	frames := time.NewTicker(time.Second / defs.TickRate)
	defer frames.Stop()
	for waiting := true; waiting; {
		select {
		case <-joined:
			waiting = false
		case <-frames.C:
			g.Server.Tick()
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	walker := g.World.Spawn("base:dummy", geom.V(3, 0, 0), 0, "")
	walker.Life.Walk = geom.V(0, 0, 1)
	const settling, ticks = 90, 300
	var controls combat.Controls
	var worst float64
	var last geom.Vec3
	jerks := 0
	for tick := -settling; tick < ticks; tick++ {
		<-frames.C
		g.Server.Tick()
		if err := session.Update(defs.TickSeconds, func() combat.Controls { return controls }); err != nil {
			t.Fatal(err)
		}
		actors := session.Actors()
		at := actors[len(actors)-1].Position
		if tick >= 0 {
			controls.Move, worst = geom.V(0, 0, 1), max(worst, session.Correction())
			if speed := at.Dist(last) * defs.TickRate; speed < 2 || speed > 6 {
				jerks++
			}
		}
		last = at
	}
	t.Logf("lost %d packets; worst correction %.3f m; %d of %d frames jerked; delay %.2f s", relay.Dropped.Load(), worst, jerks, ticks, session.Delay())
	if z := g.World.Players()[0].Position.Z; worst > 0.25 || jerks > ticks/5 || z < 4*(ticks/defs.TickRate-1) || relay.Dropped.Load() == 0 {
		t.Errorf("the player came to %v", z)
	}
}
