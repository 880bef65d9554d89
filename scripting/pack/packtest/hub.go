package packtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"emberbox/scripting/mod"
)

// HubPassword is that of "ada", the one user of a Hub.
const HubPassword = "secret"

// Hub imitates a public registry with token authentication, which does not reveal whether a repository exists.
// Anyone may pull, except below private/. Only ada may push, and pull from there.
type Hub struct {
	Refusal     int  // the status for a repository that the token does not cover
	RefuseToken bool // the token service refuses too, instead of giving a token that covers nothing
	HideEmpty   bool // a token to push lets nothing be read until something is uploaded

	mutex sync.Mutex
	files map[string]map[string][]byte // by repository, and then "blobs/DIGEST" or "manifests/TAG"
}

var hubRoute = regexp.MustCompile(`^/v2/(.+)/((?:blobs|manifests)/.+|tags/list)$`)

// Start serves on loopback for the length of a test, and gives the host and port.
func (h *Hub) Start(t testing.TB) string {
	h.files = map[string]map[string][]byte{}
	server := httptest.NewServer(http.HandlerFunc(h.serve))
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

func (h *Hub) serve(w http.ResponseWriter, r *http.Request) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	route := hubRoute.FindStringSubmatch(r.URL.Path)
	if route == nil {
		h.serveToken(w, r)
		return
	}
	name, file := route[1], route[2]
	action := "push"
	if r.Method == http.MethodGet || r.Method == http.MethodHead {
		action = "pull"
	}
	token, sent := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	w.Header().Set("Www-Authenticate", fmt.Sprintf(`Bearer realm="http://%s/token",service="hub",scope="repository:%s:%s"`, r.Host, name, action))
	switch {
	case !sent:
		w.WriteHeader(http.StatusUnauthorized)
	case !slices.Contains(strings.Split(token, ","), name+":"+action), h.HideEmpty && action == "pull" && h.files[name] == nil:
		w.WriteHeader(h.Refusal)
	case action == "push":
		h.store(w, r, name, file)
	default:
		h.fetch(w, name, file)
	}
}

// serveToken gives a token that lists what it allows.
func (h *Hub) serveToken(w http.ResponseWriter, r *http.Request) {
	user, password, signedIn := r.BasicAuth()
	if signedIn && (user != "ada" || password != HubPassword) {
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	name, actions, _ := strings.Cut(strings.TrimPrefix(r.FormValue("scope"), "repository:"), ":")
	token := "nothing"
	switch {
	case signedIn && strings.Contains(actions, "push"):
		token = name + ":pull," + name + ":push"
	case h.files[name] != nil && (signedIn || !strings.HasPrefix(name, "private/")):
		token = name + ":pull"
	case h.RefuseToken:
		w.WriteHeader(h.Refusal)
		return
	}
	_ = json.NewEncoder(w).Encode(map[string]string{"token": token})
}

func (h *Hub) store(w http.ResponseWriter, r *http.Request, name, file string) {
	if r.Method == http.MethodPost {
		w.Header().Set("Location", r.URL.Path+"1")
		w.WriteHeader(http.StatusAccepted)
		return
	}
	data, _ := io.ReadAll(r.Body)
	if strings.HasPrefix(file, "blobs/") {
		file = "blobs/" + mod.Digest(data)
	}
	if h.files[name] == nil {
		h.files[name] = map[string][]byte{}
	}
	h.files[name][file] = data
	w.WriteHeader(http.StatusCreated)
}

func (h *Hub) fetch(w http.ResponseWriter, name, file string) {
	var tags []string
	for stored := range h.files[name] {
		if tag, tagged := strings.CutPrefix(stored, "manifests/"); tagged {
			tags = append(tags, tag)
		}
	}
	switch data := h.files[name][file]; {
	case file == "tags/list" && tags != nil:
		_ = json.NewEncoder(w).Encode(map[string][]string{"tags": tags})
	case data == nil:
		w.WriteHeader(http.StatusNotFound)
	default:
		w.Header().Set("Content-Type", "application/vnd.oci.image.manifest.v1+json")
		w.Header().Set("Content-Length", fmt.Sprint(len(data)))
		_, _ = w.Write(data)
	}
}

// EachHub runs a test against each way in which registries hide what they lack, signed in as ada.
func EachHub(t *testing.T, test func(t *testing.T, host string)) {
	for name, hub := range map[string]*Hub{
		"401":          {Refusal: http.StatusUnauthorized},
		"403":          {Refusal: http.StatusForbidden},
		"403 of token": {Refusal: http.StatusForbidden, RefuseToken: true},
		"401 if empty": {Refusal: http.StatusUnauthorized, HideEmpty: true},
	} {
		t.Run(name, func(t *testing.T) {
			host := hub.Start(t)
			t.Setenv("DOCKER_CONFIG", Login(t, host, HubPassword))
			test(t, host)
		})
	}
}
