package registry

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/opencontainers/image-spec/specs-go"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"github.com/rogpeppe/go-internal/robustio"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/content/oci"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"

	"emberbox/scripting/pack/archive"
	"emberbox/scripting/pack/folderlock"
)

// PublishRemote adds a version to a repository in a registry.
func (c *Client) PublishRemote(ctx context.Context, a *archive.Archive, name string) error {
	r, err := c.Remote(name)
	if err != nil {
		return err
	}
	// A registry may refuse to list a repository that does not exist yet, unless the token also allows making it.
	repository := r.store.(*remote.Repository)
	ctx = auth.AppendRepositoryScope(ctx, repository.Reference, auth.ActionPull, auth.ActionPush)
	_, err = r.publish(ctx, a, repository)
	return err
}

// PublishFolder adds a version to a folder, which must be missing, empty or an OCI layout.
func (c *Client) PublishFolder(ctx context.Context, a *archive.Archive, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	release, err := folderlock.Take(folder)
	if err != nil {
		return err
	}
	defer release()
	entries, _ := os.ReadDir(folder)
	if !IsLayout(folder) && slices.ContainsFunc(entries, func(e os.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return fmt.Errorf("%s: the folder holds other things; publish to a new or empty one", folder)
	}
	opened, err := oci.NewWithContext(ctx, folder)
	if err != nil {
		return fmt.Errorf("%s: %w", folder, err)
	}
	opened.AutoSaveIndex = false
	r := (&Layout{folder, c, opened}).Repository(a.ID)
	manifest, err := r.publish(ctx, a, opened)
	if err != nil {
		return err
	}
	manifest.Annotations = map[string]string{ocispec.AnnotationRefName: r.prefix + Tag(a.Semver())}
	return r.explain(addToIndex(folder, manifest))
}

// addToIndex replaces the index whole. The library writes over it, so a crash or a full disk would lose every tag.
func addToIndex(folder string, manifest ocispec.Descriptor) error {
	path, draft := filepath.Join(folder, ocispec.ImageIndexFile), filepath.Join(folder, ".index.part")
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var index ocispec.Index
	if err := json.Unmarshal(data, &index); err != nil {
		return err
	}
	index.Manifests = append(index.Manifests, manifest)
	if data, err = json.Marshal(index); err != nil {
		return err
	}
	defer os.Remove(draft)
	if err := os.WriteFile(draft, data, 0o666); err != nil {
		return err
	}
	return robustio.Rename(draft, path)
}

// publish gives the manifest that it tagged.
func (r *Repository) publish(ctx context.Context, a *archive.Archive, target oras.Target) (tagged ocispec.Descriptor, err error) {
	// Some refuse until the first upload. Nothing is tagged unless the second look succeeds.
	if err := r.checkUnpublished(ctx, a); err != nil && !refused(err) {
		return tagged, err
	}
	manifest := ocispec.Manifest{
		Versioned: specs.Versioned{SchemaVersion: 2}, MediaType: ocispec.MediaTypeImageManifest,
		Config: content.NewDescriptorFromBytes(metadataType, a.Stated),
		Layers: []ocispec.Descriptor{content.NewDescriptorFromBytes(zipType, a.Data)},
		Annotations: map[string]string{
			ocispec.AnnotationTitle: a.ID, ocispec.AnnotationVersion: a.Version,
			ocispec.AnnotationDescription: a.Description, ocispec.AnnotationLicenses: a.License,
		},
	}
	// The title is the name under which 'oras pull' saves the zip.
	manifest.Layers[0].Annotations = map[string]string{ocispec.AnnotationTitle: a.ID + ".zip"}
	if err := push(ctx, target, manifest.Config, a.Stated); err != nil {
		return tagged, r.explain(err)
	}
	if err := push(ctx, target, manifest.Layers[0], a.Data); err != nil {
		return tagged, r.explain(err)
	}
	// Registries have no way to tag only if absent, so look again now that the slow part is over.
	if err := r.checkUnpublished(ctx, a); err != nil {
		return tagged, err
	}
	encoded, err := json.Marshal(manifest)
	if err == nil {
		tagged, err = oras.TagBytes(ctx, target, manifest.MediaType, encoded, r.prefix+Tag(a.Semver()))
	}
	return tagged, r.explain(err)
}

func push(ctx context.Context, target oras.Target, blob ocispec.Descriptor, data []byte) error {
	if exists, err := target.Exists(ctx, blob); exists || err != nil && !refused(err) {
		return err
	}
	// A bytes.Reader lets the request be sent again after a passing failure.
	return target.Push(ctx, blob, bytes.NewReader(data))
}

// checkUnpublished also refuses a version that differs only in build metadata, since no range can tell them apart.
func (r *Repository) checkUnpublished(ctx context.Context, a *archive.Archive) error {
	versions, err := r.Versions(ctx)
	i := slices.IndexFunc(versions, a.Semver().Equal)
	if err != nil || i < 0 {
		return err
	}
	if existing, err := r.Describe(ctx, versions[i]); err == nil && existing.zip.Digest.String() == a.Digest {
		return fmt.Errorf("%s: version %s is already published, with these same bytes", r.Name, versions[i])
	}
	return fmt.Errorf("%s: version %s is already published, and is never overwritten; raise the version and pack again", r.Name, versions[i])
}
