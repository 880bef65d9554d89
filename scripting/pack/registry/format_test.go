package registry_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"testing"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content/oci"

	. "emberbox/scripting/pack/packtest"
	"emberbox/scripting/pack/registry"
	. "emberbox/tests/filetest"
)

const formatOne = "testdata/format1"

func winterIn(t *testing.T, folder string) *registry.Repository {
	layout, err := new(registry.Client).Layout(t.Context(), folder)
	Must(t, err)
	return layout.Repository("winter")
}

// A registry holds the same manifest and blobs as a folder.
func TestPublishedFormatOneIsStillReadAndWrittenAlike(t *testing.T) {
	packed, err := os.ReadFile("../archive/testdata/winter-format1.zip")
	Must(t, err)
	a, err := fetch(t, winterIn(t, formatOne), "1.0.0")
	if Must(t, err); !bytes.Equal(a.Data, packed) {
		t.Fatal("the folder gave other bytes than were published")
	}
	again := t.TempDir()
	Must(t, new(registry.Client).PublishFolder(t.Context(), a, again))
	if got, want := Snapshot(t, again+"/blobs"), Snapshot(t, formatOne+"/blobs"); !maps.Equal(got, want) {
		t.Errorf("publishing wrote %v, want %v", got, want)
	}
}

func TestVersionPublishedInANewerFormatAsksForAnUpdate(t *testing.T) {
	folder := t.TempDir()
	Must(t, os.CopyFS(folder, os.DirFS(formatOne)))
	store, err := oci.New(folder)
	Must(t, err)
	_, data, err := oras.FetchBytes(t.Context(), store, "winter:1.0.0", oras.FetchBytesOptions{})
	Must(t, err)
	var manifest ocispec.Manifest
	Must(t, json.Unmarshal(data, &manifest))
	manifest.Config.MediaType, manifest.Layers = "application/vnd.emberbox.metadata.v2+json", nil
	data, err = json.Marshal(manifest)
	Must(t, err)
	_, err = oras.TagBytes(t.Context(), store, manifest.MediaType, data, "winter:2.0.0")
	Must(t, err)

	_, err = fetch(t, winterIn(t, folder), "2.0.0")
	Refused(t, err, "winter:2.0.0", "update Emberbox")
	_, err = fetch(t, winterIn(t, folder), "1.0.0")
	Must(t, err)
}
