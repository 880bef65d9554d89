package source

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/Masterminds/semver/v3"
)

// member offers a mod that a pack holds.
func (o *Offer) member(id string) (*Offer, error) {
	if o.members == nil {
		members, err := o.allMembers()
		if err != nil {
			return nil, err
		}
		o.members = map[string]*Offer{}
		for _, member := range members {
			member.Source, member.InPack, member.Bundled, o.members[member.ID] = o.Source, o.ID, true, member
		}
	}
	if o.members[id] == nil {
		return nil, fmt.Errorf("%s: the pack there does not hold %s", o.Source, id)
	}
	return o.members[id], nil
}

func (o *Offer) allMembers() (members []*Offer, err error) {
	if o.entry != nil {
		for i := range o.entry.Holds {
			members = append(members, o.listedMember(&o.entry.Holds[i]))
		}
		return members, nil
	}
	pack, err := o.Fetch()
	if err != nil {
		return nil, err
	}
	for _, a := range pack.Members {
		members = append(members, offerOf(a, o.Source))
	}
	return members, nil
}

// held is the version of a mod that a pack was packed with. A pack that misstates it is found out when it is fetched.
func (o *Offer) held(id string) *semver.Version {
	version, _ := semver.NewVersion(o.holds[id])
	return cmp.Or(version, &semver.Version{})
}

// fromPacks offers the copies of a mod that some packs hold, newest first, and no others but the installed one.
func (s *Search) fromPacks(id string, packs []*Offer) (stages []stage) {
	installed := s.Installed[id]
	arriving := slices.DeleteFunc(slices.Clone(packs), func(pack *Offer) bool { return pack == s.Installed[pack.ID] })
	stages = append(stages, func() ([]*Offer, error) { return nil, readListed(arriving) })
	if installed != nil && len(arriving) == 0 && !s.RefreshMembers {
		stages = append(stages, only(installed))
	}
	slices.SortStableFunc(packs, func(a, b *Offer) int { return b.held(id).Compare(a.held(id)) })
	for _, pack := range packs {
		stages = append(stages, func() ([]*Offer, error) {
			replacing := installed != nil && !slices.Contains(arriving, pack)
			if replacing && installed.Version.Equal(pack.held(id)) {
				return []*Offer{installed}, nil
			}
			member, err := pack.member(id)
			// What is installed does not depend on its pack's source staying as it was.
			if replacing && (err != nil || !member.Version.Equal(pack.held(id))) {
				return nil, nil
			}
			return []*Offer{member}, err
		})
	}
	if installed != nil && len(arriving) < len(packs) {
		stages = append(stages, only(installed))
	}
	return stages
}

// readListed fetches packs for the ranges in their pack.toml, which their metadata lacks.
func readListed(packs []*Offer) error {
	for _, pack := range packs {
		if pack.entry != nil {
			continue // an index has them
		}
		a, err := pack.Fetch()
		if err != nil {
			return err
		}
		pack.Listed = a.Pack.Manifest.Dependencies
	}
	return nil
}
