package vm

import (
	"cmp"

	"emberbox/engine/core/settings"
)

const (
	// UsualPoolMB is the least that all mods may hold together, unless the settings give a figure.
	UsualPoolMB = 1024
	// A VM may always hold this share of its pool, so that a full one does not stop the mods that hold little.
	guaranteedShare = 64
	// The pool is counted again after this share of it has been allocated, at the soonest.
	recountShare = 16
)

// Pool bounds the memory of some VMs together. It belongs to their goroutine.
type Pool struct {
	limit     int64
	allowance int64 // bytes that may be allocated before the next count
	members   []*VM
}

// NewPool takes a limit in bytes.
func NewPool(limit int64) *Pool { return &Pool{limit: limit, allowance: limit} }

// PoolMB is the limit on all mods together that the player's settings ask for.
func PoolMB(s settings.Limits) int { return cmp.Or(s.TotalMemoryMB, max(UsualPoolMB, 2*s.MemoryMB)) }

// PoolOf gives a pool of that size.
func PoolOf(s settings.Limits) *Pool { return NewPool(int64(PoolMB(s)) << 20) }

// heldBeside adds up what all but one mod held at their last census. Two versions of a mod, which live side by side only
// during a reload, count as one.
func (p *Pool) heldBeside(v *VM) (total int64) {
	held := map[string]int64{}
	for _, member := range p.members {
		if v == nil || member.config.Name != v.config.Name {
			held[member.config.Name] = max(held[member.config.Name], member.held)
		}
	}
	for _, bytes := range held {
		total += bytes
	}
	return total
}

func (p *Pool) roomFor(v *VM) int64 { return max(p.limit-p.heldBeside(v), p.limit/guaranteedShare) }

// recount brings the count up to date. When the pool is full, those who hold much keep it but cannot grow.
func (p *Pool) recount() {
	for _, v := range p.members {
		if v.allocated-v.allocatedAtCensus > p.limit/guaranteedShare/recountShare {
			v.recount()
		}
	}
	p.allowance = max(p.limit-p.heldBeside(nil), p.limit/recountShare)
	for _, v := range p.members {
		v.keepIfCrowded()
		if v.tolerated == 0 && !v.exhausted {
			v.allowance = min(v.allowance, max(v.quota()-v.held, v.step))
		}
	}
}

// keepIfCrowded lets a VM keep what it holds when the others have left it less room than that.
func (v *VM) keepIfCrowded() {
	if quota := v.quota(); v.held > quota && quota < v.config.Limits.Memory && v.tolerated == 0 {
		v.tolerate(v.held)
	}
}
