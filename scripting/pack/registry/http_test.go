package registry

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"

	"oras.land/oras-go/v2/registry/remote"
)

var errReached = errors.New("reached the network")

type noNetwork struct{}

func (noNetwork) RoundTrip(*http.Request) (*http.Response, error) { return nil, errReached }

func TestPlainHTTPIsOnlyForLoopback(t *testing.T) {
	for host, want := range map[string]bool{
		"localhost:5000": true, "127.0.0.1:5000": true, "[::1]:5000": true,
		"registry.example.com": false, "localhost.example.com": false, "127.0.0.1.example.com:5000": false,
	} {
		client := &Client{transport: noNetwork{}}
		r, err := client.Remote(host + "/frost")
		if err != nil {
			t.Fatal(err)
		}
		_, err = client.http(true).Transport.RoundTrip(httptest.NewRequest(http.MethodGet, "http://"+host+"/v2/", nil))
		if plain := r.store.(*remote.Repository).PlainHTTP; plain != want || errors.Is(err, errReached) != want {
			t.Errorf("%s: plain is %t, and a plain request gives %v", host, plain, err)
		}
	}
}
