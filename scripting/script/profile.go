package script

import (
	"time"

	"emberbox/scripting/vm"
)

// Profile adds up what handlers cost. Set it in a Game, or take it away, only while no handler runs.
type Profile struct {
	Costs map[Site]*Cost

	running   []measured // innermost last
	since     time.Time
	allocated int64 // by the innermost handler's VM, at that time
}

// Site is a handler's code, so that timers which are made anew all the time add up.
type Site struct {
	Mod, Name, File string
	Line            int
}

// Cost leaves out the handlers that a handler set off, and includes the API functions that it called.
type Cost struct {
	Calls, Allocated int64
	Time             time.Duration
}

type measured struct {
	cost *Cost
	vm   *vm.VM
}

// NewProfile makes one that has seen nothing.
func NewProfile() *Profile { return &Profile{Costs: map[Site]*Cost{}} }

func (p *Profile) begin(h *Handler) {
	p.chargeInnermost()
	site := Site{Mod: h.Script.Mod.ID, Name: h.Name}
	site.File, site.Line = h.Where()
	cost := p.Costs[site]
	if cost == nil {
		cost = &Cost{}
		p.Costs[site] = cost
	}
	cost.Calls++
	p.running, p.allocated = append(p.running, measured{cost, h.Script.VM}), h.Script.VM.Allocated()
}

func (p *Profile) end() {
	p.chargeInnermost()
	if p.running = p.running[:len(p.running)-1]; len(p.running) > 0 {
		p.allocated = p.running[len(p.running)-1].vm.Allocated()
	}
}

func (p *Profile) chargeInnermost() {
	now := time.Now()
	if len(p.running) > 0 {
		innermost := p.running[len(p.running)-1]
		innermost.cost.Time += now.Sub(p.since)
		innermost.cost.Allocated += innermost.vm.Allocated() - p.allocated
	}
	p.since = now
}
