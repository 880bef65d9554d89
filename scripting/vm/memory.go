package vm

import (
	"runtime/metrics"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

// Go cannot say how much memory one VM holds, so the VM counts what it allocates, and takes a census of
// what it can reach whenever that count could have filled the quota.

// Sizes of gopher-lua's structures, in bytes.
const (
	slotBytes      = 16
	stringBytes    = 24
	numberBytes    = 16
	functionBytes  = 64
	upvalueBytes   = 56
	userdataBytes  = 80
	vectorBytes    = 24
	frameBytes     = 88
	threadBytes    = 560 // without its stacks
	newThreadBytes = threadBytes + firstFrames*frameBytes + raw.FirstRegisters*slotBytes
)

const (
	// Small objects cost Go's collector more, byte for byte, than long strings.
	objectBytesPerInstruction = 12
	// Instructions between looks at the heap of the whole process.
	watchInterval = 8 * sliceLength
)

// A VM that is over its quota may grow by this much, and is counted again as soon.
const slackBytes = 64 << 10

type heap struct {
	allocated         int64 // ever
	allocatedAtCensus int64
	held              int64 // at the last census
	allowance         int64 // bytes that may be allocated before the next
	step              int64 // the least allowance, so that a VM near its limit is not counted all the time
	// tolerated replaces the quota while the VM holds more: after a call was refused, or with what it has inherited. So
	// the mod's other handlers go on for as long as they hold no more.
	tolerated   int64
	inherited   int64 // what it held when it came to be tolerated through no call of its own
	loading     bool  // between Inherit and Settle
	refused     bool  // the last call ran out of memory
	exhausted   bool  // so far over the quota that nothing more may be allocated
	censuses    int   // in this call
	unwatched   int64
	processHeap uint64 // the least seen since the last census
	sample      [1]metrics.Sample
	roots       []func(visit func(lua.LValue))
	tasks       []*Task
}

// AddRoots names the values that only the host holds, for the memory quota and for snapshots. Tasks need not be named.
func (v *VM) AddRoots(roots func(visit func(lua.LValue))) { v.roots = append(v.roots, roots) }

// Memory measures the bytes that the VM can reach. It takes time in proportion.
func (v *VM) Memory() int64 { return v.takeCensus().bytes }

// SizeOf measures the bytes that some values reach.
func SizeOf(values []lua.LValue) int64 {
	c := new(census)
	c.visitAll(values)
	c.drain()
	return c.bytes
}

// Allocated counts the bytes that Lua has asked for so far. Most of what host functions make is not among them.
func (v *VM) Allocated() int64 { return v.allocated }

// Allocate counts bytes that a host function has made against the running call, and ends the call if they are too many.
func (v *VM) Allocate(bytes int) {
	if v.Running() {
		v.allocate(bytes)
	}
}

func (v *VM) allocate(bytes int) {
	v.charge(bytes / bytesPerCopy)
	v.account(bytes)
}

func (v *VM) allocateObject(bytes int) {
	v.charge(bytes / objectBytesPerInstruction)
	v.account(bytes)
}

func (v *VM) account(bytes int) {
	v.allocated += int64(bytes)
	if pool := v.config.Pool; pool != nil {
		pool.allowance -= int64(bytes)
		if pool.allowance < 0 {
			pool.recount()
		}
	}
	v.allowance -= int64(bytes)
	if v.allowance < 0 {
		v.enforceQuota(int64(bytes))
	}
}

// checkStringLength refuses a string before it is made. That costs nothing, so pcall may catch it.
func (t *thread) checkStringLength(length int) {
	if limit := t.vm.config.Limits.Memory / 4; int64(length) > limit {
		Raise(t.L, "not enough memory: a string may have at most %d bytes", limit)
	}
}

func (t *thread) allocateString(length int) {
	t.checkStringLength(length)
	t.vm.charge(callCost)
	t.vm.allocate(stringBytes + length)
}

// newString accounts for a string that has just been made.
func (t *thread) newString(s string) lua.LValue {
	t.allocateString(len(s))
	return lua.LString(s)
}

// quota is the VM's own limit, or what is left of its pool if that is less.
func (v *VM) quota() int64 {
	if v.config.Pool == nil {
		return v.config.Limits.Memory
	}
	return min(v.config.Limits.Memory, v.config.Pool.roomFor(v))
}

// Inherit counts values that the host has put into a new VM, and leaves it room to load whatever they come to.
// Call Settle once the VM has loaded.
func (v *VM) Inherit() {
	held := v.recount().bytes
	if v.config.Pool != nil {
		v.config.Pool.allowance -= held
	}
	v.loading, v.tolerated = true, held+v.config.Limits.Memory/2
	v.allowance = max(v.quota(), v.tolerated) - held
}

// Settle holds a VM that has loaded to its quota, or else to what it holds now. It gives what is over the quota.
func (v *VM) Settle() (excess int64) {
	quota := v.quota()
	v.loading = false
	if v.held+v.allocated-v.allocatedAtCensus > quota {
		v.recount()
	}
	if v.held > quota {
		v.tolerate(v.held)
		return v.held - quota
	}
	v.allow(min(v.held+v.allocated-v.allocatedAtCensus, quota), quota)
	return 0
}

func (v *VM) tolerate(held int64) {
	v.inherited, v.tolerated, v.step, v.allowance = held, held+slackBytes, slackBytes, slackBytes
}

// enforceQuota ends the call if what the VM holds, with the bytes it is about to take, is too much.
func (v *VM) enforceQuota(coming int64) {
	v.keepIfCrowded()
	quota := v.quota()
	limit := max(quota, v.tolerated)
	if !v.exhausted {
		c := v.recount()
		if held := c.bytes + coming; held <= limit {
			v.allow(held, limit)
			// The first is free, since the handler that happens to trigger it is seldom the cause.
			if v.censuses++; v.censuses > 1 {
				v.charge(c.work)
			}
			return
		}
		v.refused = true
	}
	v.allowance = 0
	if quota < v.config.Limits.Memory {
		abort("not enough memory: all mods together hold more than their limit of %g MB, and this one holds %.0f", float64(v.config.Pool.limit)/(1<<20), float64(v.held)/(1<<20))
	}
	abort("not enough memory: the mod holds more than its limit of %g MB", float64(quota)/(1<<20))
}

func (v *VM) allow(held, limit int64) {
	quota := v.quota()
	if held <= quota && !v.loading {
		v.tolerated, v.inherited = 0, 0
	}
	// While it is over, each census that finds no growth earns a longer wait for the next.
	v.step = min(2*v.step, quota/8)
	if v.inherited == 0 {
		v.step = quota / 8
	}
	v.allowance, v.processHeap = max(limit-held, v.step), 0
}

func (v *VM) recount() *census {
	c := v.takeCensus()
	v.held, v.allocatedAtCensus = c.bytes, v.allocated
	return c
}

// prepareHeap looks, after a call ran out of memory, at how much its end has freed.
func (v *VM) prepareHeap() {
	v.censuses = 0
	if !v.refused {
		return
	}
	quota, own := v.quota(), v.config.Limits.Memory
	held := v.recount().bytes
	v.refused, v.exhausted, v.tolerated = false, held > max(own+own/2, v.inherited+own/4), held+quota/32
	if v.inherited > 0 {
		v.tolerated, v.step = held+slackBytes, slackBytes/2
	}
	if !v.exhausted {
		v.allow(held, quota)
	}
}

// outgrewUnseen catches what host functions allocate, which the VM cannot count. Growth of the whole process only prompts a
// census, so a VM is never blamed for its neighbour. One that finds nothing wrong leaves no trace that a script could see.
func (v *VM) outgrewUnseen() bool {
	v.sample[0].Name = "/gc/heap/live:bytes"
	metrics.Read(v.sample[:])
	live := max(v.sample[0].Value.Uint64(), 1)
	if v.processHeap == 0 || live < v.processHeap {
		v.processHeap = live
	}
	quota := v.config.Limits.Memory
	if live-v.processHeap < uint64(quota/2) || v.exhausted {
		return false
	}
	v.processHeap = live
	return v.Memory() > max(quota, v.tolerated)+quota/8
}
