package registry_test

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"emberbox/scripting/pack/archive"
	. "emberbox/scripting/pack/packtest"
	"emberbox/scripting/pack/registry"
	. "emberbox/tests/filetest"
)

func fetch(t *testing.T, r *registry.Repository, version string) (*archive.Archive, error) {
	published, err := r.Describe(t.Context(), registry.ParseTag(version))
	if err != nil {
		return nil, err
	}
	return published.Fetch(t.Context())
}

func remote(t *testing.T, name string) *registry.Repository {
	r, err := new(registry.Client).Remote(name)
	Must(t, err)
	return r
}

func TestPublishedVersionComesBackAndIsNeverOverwritten(t *testing.T) {
	open, guarded, folder, client := Registry(t, ""), Registry(t, "secret"), t.TempDir(), new(registry.Client)
	t.Setenv("DOCKER_CONFIG", Login(t, guarded, "secret"))
	for _, target := range []string{open + "/ada/frost", guarded + "/ada/frost", folder} {
		publish, read := client.PublishRemote, func() *registry.Repository { return remote(t, target) }
		if target == folder {
			publish, read = client.PublishFolder, func() *registry.Repository {
				layout, err := client.Layout(t.Context(), folder)
				Must(t, err)
				return layout.Repository("frost")
			}
		}
		a := Mod(t, "frost 1.2.0-rc.1+build.5", nil)
		Must(t, publish(t.Context(), a, target))
		Refused(t, publish(t.Context(), a, target), "already published, with these same bytes")
		Refused(t, publish(t.Context(), Mod(t, "frost 1.2.0-rc.1+build.5 magic *", nil), target), "never overwritten")
		Refused(t, publish(t.Context(), Mod(t, "frost 1.2.0-rc.1+build.6", nil), target), "never overwritten")
		versions, err := read().Versions(t.Context())
		if Must(t, err); fmt.Sprint(versions) != "[1.2.0-rc.1+build.5]" {
			t.Errorf("%s has %v", target, versions)
		}
		back, err := fetch(t, read(), a.Version)
		if Must(t, err); !bytes.Equal(back.Data, a.Data) {
			t.Errorf("%s gave other bytes", target)
		}
		_, err = fetch(t, read(), "9.0.0")
		Refused(t, err, "version 9.0.0 is not published")
	}
	if versions, err := remote(t, open+"/ada/absent").Versions(t.Context()); len(versions) > 0 || err != nil {
		t.Errorf("a missing repository has %v, %v", versions, err)
	}
	for _, config := range []string{t.TempDir(), Login(t, guarded, "wrong")} {
		t.Setenv("DOCKER_CONFIG", config)
		Refused(t, client.PublishRemote(t.Context(), Mod(t, "frost 2.0.0", nil), guarded+"/ada/frost"), "docker login "+guarded)
		_, err := fetch(t, remote(t, guarded+"/ada/frost"), "1.2.0-rc.1+build.5")
		Refused(t, err, "docker login "+guarded)
	}
}

func TestFolderWithOtherThingsIsNotPublishedTo(t *testing.T) {
	folder := t.TempDir()
	Write(t, folder, "index.json", "mine")
	Refused(t, new(registry.Client).PublishFolder(t.Context(), Mod(t, "a 1.0.0", nil), folder), "holds other things")
	Must(t, new(registry.Client).PublishFolder(t.Context(), Mod(t, "a 1.0.0", nil), filepath.Join(folder, "new", "shelf")))
}

func TestPassingFailuresAreRetried(t *testing.T) {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: Registry(t, "")})
	var uploads, lists atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method == http.MethodPut && uploads.Add(1) == 2:
			_, _ = io.Copy(io.Discard, r.Body)
			w.WriteHeader(http.StatusServiceUnavailable)
		case strings.HasSuffix(r.URL.Path, "/tags/list") && lists.Add(1) == 1:
			w.WriteHeader(http.StatusTooManyRequests)
		default:
			proxy.ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	name := server.Listener.Addr().String() + "/frost"
	Must(t, new(registry.Client).PublishRemote(t.Context(), Mod(t, "frost 1.0.0", nil), name))
	_, err := fetch(t, remote(t, name), "1.0.0")
	if Must(t, err); uploads.Load() != 4 {
		t.Errorf("%d uploads, want two blobs, one retry and the manifest", uploads.Load())
	}
}

// Debian's registry sends all tags at once, so paging needs a stand-in.
func TestEveryPageOfTagsIsReadAndForeignTagsAreTold(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.Contains(r.URL.Path, "/manifests/"):
			w.Header().Set("Content-Type", "application/vnd.oci.image.manifest.v1+json")
			fmt.Fprint(w, `{"config": {"mediaType": "application/vnd.oci.image.config.v1+json"}}`)
		case r.URL.Query().Get("last") == "":
			w.Header().Set("Link", `</v2/frost/tags/list?n=2&last=1.2>; rel="next"`)
			fmt.Fprint(w, `{"tags": ["1.10.0", "1.2"]}`)
		default:
			fmt.Fprint(w, `{"tags": ["1.9.0_b", "latest", "v2.0.0"]}`)
		}
	}))
	defer server.Close()
	r := remote(t, server.Listener.Addr().String()+"/frost")
	versions, err := r.Versions(t.Context())
	if Must(t, err); fmt.Sprint(versions) != "[1.10.0 1.9.0+b]" {
		t.Errorf("got %v", versions)
	}
	_, err = fetch(t, r, "1.10.0")
	Refused(t, err, "frost:1.10.0 is not an Emberbox package")
}

func TestOnlyOneOfManyWhoPublishAVersionToAFolderAtOnceSucceeds(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "shelf")
	var publishers sync.WaitGroup
	start, published := make(chan struct{}), make(chan *archive.Archive, 8)
	for i := range cap(published) {
		a := Mod(t, fmt.Sprintf("frost 1.0.0 magic ^%d", i), nil)
		publishers.Go(func() {
			if <-start; new(registry.Client).PublishFolder(t.Context(), a, folder) == nil {
				published <- a
			}
		})
	}
	close(start)
	if publishers.Wait(); len(published) != 1 {
		t.Fatalf("%d succeeded", len(published))
	}
	layout, err := new(registry.Client).Layout(t.Context(), folder)
	Must(t, err)
	back, err := fetch(t, layout.Repository("frost"), "1.0.0")
	if Must(t, err); back.Digest != (<-published).Digest {
		t.Error("the folder holds the zip of one who was refused")
	}
}

func TestPublishingNeverWritesOverAFoldersIndex(t *testing.T) {
	folder, kept, client := t.TempDir(), t.TempDir(), new(registry.Client)
	Must(t, client.PublishFolder(t.Context(), Mod(t, "a 1.0.0", nil), folder))
	Must(t, os.Link(filepath.Join(folder, "index.json"), filepath.Join(kept, "index.json")))
	before := Snapshot(t, kept)
	Must(t, client.PublishFolder(t.Context(), Mod(t, "b 1.0.0", nil), folder))
	if !maps.Equal(before, Snapshot(t, kept)) {
		t.Error("the file was changed in place, so a crash could have cut it short")
	}
	layout, err := client.Layout(t.Context(), folder)
	Must(t, err)
	if ids, err := layout.IDs(t.Context()); fmt.Sprint(ids) != "[a b]" {
		t.Errorf("the folder holds %v, %v", ids, err)
	}
}
