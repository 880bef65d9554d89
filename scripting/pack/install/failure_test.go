package install

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	. "emberbox/scripting/pack/packtest"
	. "emberbox/tests/filetest"
)

func breakOff(w http.ResponseWriter, data []byte) {
	w.Header().Set("Content-Length", fmt.Sprint(len(data)))
	_, _ = w.Write(data[:len(data)/2])
}

func TestBadDownloadFromAURLChangesNothing(t *testing.T) {
	good := Mod(t, "a 1.0.0", nil).Data
	var bomb bytes.Buffer
	out := zip.NewWriter(&bomb)
	_, err := out.CreateRaw(&zip.FileHeader{Name: "init.lua", Method: zip.Deflate, UncompressedSize64: 1 << 40})
	Must(t, err)
	Must(t, out.Close())
	plain := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("plain HTTP was used") }))
	defer plain.Close()
	bodies := map[string][]byte{"/a.zip": good, "/escape.zip": Zip(t, "init.lua", "", "../../x.lua", ""), "/bomb.zip": bomb.Bytes(), "/page": []byte("<html>")}
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch path := r.URL.Path; {
		case path == "/cut.zip":
			breakOff(w, good)
		case path == "/huge.zip":
			w.Header().Set("Content-Length", fmt.Sprint(1<<40))
		case path == "/moved.zip":
			http.Redirect(w, r, plain.URL+"/a.zip", http.StatusFound)
		case bodies[path] == nil:
			http.NotFound(w, r)
		default:
			_, _ = w.Write(bodies[path])
		}
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()

	stranger, p := newPlayer(t), newPlayer(t, "b 1.0.0")
	stranger.refuses("certificate")(stranger.Install(t.Context(), server.URL+"/a.zip"))
	p.Client.TLS = server.Client().Transport.(*http.Transport).TLSClientConfig
	p.then("b 1.0.0")(p.install("b"))
	for path, want := range map[string]string{
		"/cut.zip": "the download broke off", "/huge.zip": "limit of 300 MiB", "/moved.zip": "not HTTPS", "/gone.zip": "404",
		"/escape.zip": "points outside", "/bomb.zip": "limit of 64 MiB", "/page": "a web page",
	} {
		p.refuses(want)(p.Install(t.Context(), server.URL+path))
	}
	p.refuses("starts with https://")(p.Install(t.Context(), plain.URL+"/a.zip"))
	p.refuses("may not hold a password")(p.Install(t.Context(), strings.Replace(server.URL, "//", "//ada:secret@", 1)))

	var shown progress
	p.Client.Progress = func(string, int64) io.WriteCloser { return &shown }
	if p.then("a 1.0.0, b 1.0.0")(p.Install(t.Context(), server.URL+"/a.zip")); shown.Len() != len(good) {
		t.Errorf("progress saw %d of %d bytes", shown.Len(), len(good))
	}
}

type progress struct{ bytes.Buffer }

func (*progress) Close() error { return nil }

func TestBadDownloadOfOneDependencyChangesNothing(t *testing.T) {
	host, lib, p := Registry(t, ""), Mod(t, "lib 1.0.0", nil), newPlayer(t)
	Must(t, p.Client.PublishRemote(t.Context(), Mod(t, "a 1.0.0 lib *", nil), host+"/a"))
	Must(t, p.Client.PublishRemote(t.Context(), lib, host+"/lib"))
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: host})
	for want, spoil := range map[string]func(http.ResponseWriter){
		"the download broke off":  func(w http.ResponseWriter) { breakOff(w, lib.Data) },
		"the download is damaged": func(w http.ResponseWriter) { _, _ = w.Write(make([]byte, len(lib.Data))) },
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, lib.Digest) {
				spoil(w)
			} else {
				proxy.ServeHTTP(w, r)
			}
		}))
		p.refuses("lib:1.0.0", want)(p.Install(t.Context(), server.Listener.Addr().String()+"/a"))
		server.Close()
	}
}

func BenchmarkInstall200FromAFolder(b *testing.B) {
	home := b.TempDir()
	for i := range 200 {
		spec := fmt.Sprintf("m%d 1.0.0 m%d ^1", i, min(i+1, 199))
		Write(b, home, fmt.Sprintf("m%d.zip", i), string(Mod(b, spec, nil).Data))
	}
	for b.Loop() {
		report, err := Folder{Dir: b.TempDir()}.Install(b.Context(), filepath.Join(home, "m0.zip"))
		if len(report.Changes) != 200 {
			b.Fatal(err)
		}
	}
}
