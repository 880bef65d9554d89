package source

import (
	"errors"
	"fmt"

	"emberbox/scripting/pack/archive"
)

// Installed offers a package that came from a source earlier. Fetching goes back there.
func (f *Finder) Installed(summary archive.Summary, source, inPack string) *Offer {
	o := Described(summary, "installed")
	o.Source, o.InPack = source, inPack
	o.fetch = func() (*archive.Archive, error) {
		ref, err := Parse(source)
		if err != nil {
			return nil, err
		}
		offers, err := f.Offers(ref)
		if err != nil {
			return nil, err
		}
		found := offers[0]
		if inPack != "" {
			if found, err = found.member(summary.ID); err != nil {
				return nil, err
			}
		}
		return found.Fetch()
	}
	return o
}

// Has reports whether a SOURCE on disk is there: a file or folder that exists, or a version that is published.
func (f *Finder) Has(source string) bool {
	ref, err := Parse(source)
	if err == nil && (ref.kind == inLayout || ref.kind == inIndex) {
		_, err = f.Offers(ref)
	}
	return err == nil
}

// Gone reports whether the file or folder that an offer came from no longer exists.
func (o *Offer) Gone() bool {
	_, err := Parse(o.Source)
	return errors.As(err, &goneError{})
}

// newer lists what the source of an installed package offers now, best first. A file that is gone offers nothing.
func (f *Finder) newer(installed *Offer) ([]*Offer, error) {
	if installed.fromIndex() {
		return f.newerListed(installed)
	} else if installed.Gone() {
		return nil, nil
	}
	ref, err := Parse(installed.Source)
	if err != nil {
		return nil, err
	}
	if installed.InPack != "" {
		return f.inFirst(ref.beside(), installed.ID)
	}
	ref.Version = nil
	offers, err := f.Offers(ref)
	if err == nil && offers[0].ID != installed.ID {
		return nil, fmt.Errorf("%s now holds %s, not %s", ref.location, offers[0].ID, installed.ID)
	}
	return offers, err
}
