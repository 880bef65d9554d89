package registry_test

import (
	"net/http"
	"testing"

	. "emberbox/scripting/pack/packtest"
	"emberbox/scripting/pack/registry"
	. "emberbox/tests/filetest"
)

func TestFirstVersionIsPublishedToARepositoryThatCannotBeListedYet(t *testing.T) {
	EachHub(t, func(t *testing.T, host string) {
		client, name := new(registry.Client), host+"/ada/frost"
		Must(t, client.PublishRemote(t.Context(), Mod(t, "frost 1.0.0", nil), name))
		Refused(t, client.PublishRemote(t.Context(), Mod(t, "frost 1.0.0 magic *", nil), name), "never overwritten")
		t.Setenv("DOCKER_CONFIG", t.TempDir())
		_, err := fetch(t, remote(t, name), "1.0.0")
		Must(t, err)
		Refused(t, client.PublishRemote(t.Context(), Mod(t, "frost 2.0.0", nil), name), "docker login "+host)
		Refused(t, client.PublishRemote(t.Context(), Mod(t, "other 1.0.0", nil), host+"/ada/other"), "docker login "+host)
	})
}

func TestUnreadableLoginMattersOnlyWhereOneIsNeeded(t *testing.T) {
	host := (&Hub{Refusal: http.StatusUnauthorized}).Start(t)
	t.Setenv("DOCKER_CONFIG", Login(t, host, HubPassword))
	for _, name := range []string{"/ada/frost", "/private/frost"} {
		Must(t, new(registry.Client).PublishRemote(t.Context(), Mod(t, "frost 1.0.0", nil), host+name))
	}
	for cause, config := range map[string]string{
		"docker-credential-emberbox-absent": `{"credsStore": "emberbox-absent"}`,
		"docker-credential-emberbox-gone":   `{"credHelpers": {"` + host + `": "emberbox-gone"}}`,
		"invalid config":                    `{"auths": `,
	} {
		folder := t.TempDir()
		Write(t, folder, "config.json", config)
		t.Setenv("DOCKER_CONFIG", folder)
		_, err := fetch(t, remote(t, host+"/ada/frost"), "1.0.0")
		Must(t, err)
		_, err = fetch(t, remote(t, host+"/private/frost"), "1.0.0")
		Refused(t, err, "access was refused", cause)
	}
}
