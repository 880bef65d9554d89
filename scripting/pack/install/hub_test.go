package install

import (
	"testing"

	. "emberbox/scripting/pack/packtest"
	"emberbox/scripting/pack/source"
	. "emberbox/tests/filetest"
)

func TestSearchGoesOnPastARegistryThatHidesWhatItLacks(t *testing.T) {
	EachHub(t, func(t *testing.T, host string) {
		p := newPlayer(t, "a 1.0.0 lib * _near *", "_near 1.0.0", "b 1.0.0 secret *")
		Must(t, p.Client.PublishRemote(t.Context(), Mod(t, "lib 1.0.0", nil), host+"/ada/lib"))
		Must(t, p.Client.PublishRemote(t.Context(), Mod(t, "secret 1.0.0", nil), host+"/private/secret"))
		for _, namespace := range []string{"/private", "/ada"} {
			place, err := source.ParsePlace(host+namespace, "")
			Must(t, err)
			p.From = append(p.From, place)
		}
		t.Setenv("DOCKER_CONFIG", t.TempDir())
		p.then("_near 1.0.0, a 1.0.0, lib 1.0.0", "Passed over "+host+"/private/lib", "docker login")(p.install("a"))
		report, err := p.install("b")
		Refused(t, err, "secret was not found")
		p.then("_near 1.0.0, a 1.0.0, lib 1.0.0", "Passed over "+host+"/private/secret")(report, nil)
		p.refuses("does not exist, or access was refused")(p.Install(t.Context(), host+"/ada/absent"))
		t.Setenv("DOCKER_CONFIG", Login(t, host, HubPassword))
		p.then("_near 1.0.0, a 1.0.0, b 1.0.0, lib 1.0.0, secret 1.0.0")(p.install("b"))
	})
}
