package vm

import (
	"maps"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/digest"
	"emberbox/engine/core/snapshot"
	"emberbox/scripting/vm/raw"
	"emberbox/scripting/vm/table"
)

// Keeper is the Value of a userdata that has state of its own.
type Keeper interface{ Keep(s *snapshot.Snapshot) }

// image is every object that a VM could reach, as it was. Snapshots share one for as long as no Lua runs.
type image struct {
	snapshot.Snapshot
	tables table.Copies
}

// Keep adds the VM to a snapshot, while no call is under way.
func (v *VM) Keep(s *snapshot.Snapshot) {
	if v.image == nil {
		v.image = v.walk(nil)
		v.imageSize = v.image.tables.Size()
	}
	s.Include(&v.image.Snapshot)
	kept := *v
	s.OnRestore(512, func() {
		kept.boxer, kept.labels.byObject = v.boxer, v.labels.byObject
		maps.DeleteFunc(kept.labels.byObject, func(_ any, label int) bool { return label > kept.labels.last })
		*v = kept
	})
	snapshot.Slice(s, v.tasks)
	snapshot.Values(s, append([]*Task(nil), v.tasks...))
	snapshot.Map(s, v.files)
	snapshot.Map(s, v.modules.results)
	snapshot.Map(s, v.modules.shown)
}

// Changed says that the host has changed something that Lua can reach, outside any call.
func (v *VM) Changed() { v.image = nil }

// Keep adds the pool, but not its members, to a snapshot.
func (p *Pool) Keep(s *snapshot.Snapshot) {
	if p != nil {
		snapshot.Value(s, p)
		snapshot.Slice(s, p.members)
	}
}

// Digest sums up all that the VM can reach, its locals and suspended frames included. It is only for one build.
func (v *VM) Digest() digest.Sum {
	next := v.random
	sum := digest.Sum(next.Uint64()).Add(uint64(v.allocated)).Add(uint64(v.labels.last))
	v.walk(&sum)
	return sum
}

// DigestOf sums up a value, and of an object only its type. Of a long string it reads only the ends.
func DigestOf(value lua.LValue) digest.Sum {
	const end = 256
	switch value := value.(type) {
	case nil:
		return 0
	case lua.LNumber:
		return digest.Sum(0).Float(float64(value))
	case lua.LString:
		if len(value) > 2*end {
			return digest.Sum(len(value)).Text(string(value[:end])).Text(string(value[len(value)-end:]))
		}
		return digest.Sum(1).Text(string(value))
	case Vector:
		return digest.Sum(4).Float(value.X).Float(value.Y).Float(value.Z)
	case lua.LBool:
		return digest.Sum(2).Text(value.String())
	}
	return digest.Sum(3).Text(value.Type().String())
}

// walker copies each object that it meets into an image.
type walker struct {
	*image
	seen     addressSet
	pending  []any
	envs     []functionEnv
	upvalues []*raw.Upvalue
	sum      *digest.Sum // may be nil
}

type functionEnv struct {
	function *lua.LFunction
	env      *lua.LTable
}

func (v *VM) walk(sum *digest.Sum) *image {
	w := &walker{image: &image{tables: table.NewCopies(v.imageSize)}, sum: sum}
	v.eachRoot(w.visit)
	for len(w.pending) > 0 {
		object := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		w.keep(object)
	}
	envs := w.envs
	w.OnRestore(w.tables.Bytes(), w.tables.Restore)
	w.OnRestore(cap(envs)*slotBytes, func() {
		for _, kept := range envs {
			kept.function.Env = kept.env
		}
	})
	snapshot.Values(&w.Snapshot, w.upvalues)
	return w.image
}

func meet[T any](w *walker, object *T) {
	if w.seen.add(raw.Address(object)) {
		w.pending = append(w.pending, object)
	}
}

func (w *walker) visit(value lua.LValue) {
	switch value := value.(type) {
	case *lua.LTable:
		meet(w, value)
	case *lua.LFunction:
		meet(w, value)
	case *lua.LState:
		meet(w, value)
	case *lua.LUserData:
		meet(w, value)
	}
}

// visitAll takes the values of one object. Objects are met in no fixed order, so their digests are only added up.
func (w *walker) visitAll(values ...lua.LValue) {
	for _, value := range values {
		w.visit(value)
	}
	if w.sum == nil {
		return
	}
	var own digest.Sum
	for _, value := range values {
		own = own.Add(uint64(DigestOf(value)))
	}
	*w.sum += own
}

func (w *walker) keep(object any) {
	switch object := object.(type) {
	case *lua.LTable:
		w.visit(object.Metatable)
		w.visitAll(w.tables.Add(object)...)
	case *lua.LFunction:
		w.envs = append(w.envs, functionEnv{object, object.Env})
		w.visit(object.Env)
		for _, upvalue := range object.Upvalues {
			meet(w, raw.OpenUpvalue(upvalue))
		}
	case *raw.Upvalue:
		w.upvalues = append(w.upvalues, object)
		w.visitAll(object.Value)
		if !object.Closed {
			meet(w, object.Registers)
			meet(w, object.Next)
		}
	case *raw.Registers:
		w.keepRegisters(object)
	case *lua.LState:
		w.keepThread(threadOf(object))
	case *lua.LUserData:
		w.visit(object.Metatable)
		w.visit(object.Env)
		if keeper, has := object.Value.(Keeper); has {
			keeper.Keep(&w.Snapshot)
		}
	}
}

func (w *walker) keepRegisters(r *raw.Registers) {
	snapshot.Value(&w.Snapshot, r)
	snapshot.Slice(&w.Snapshot, r.Values[:r.Top])
	w.OnRestore(0, func() { clear(r.Values[r.Top:]) })
	w.visitAll(r.Values[:r.Top]...)
}

func (w *walker) keepThread(t *thread) {
	s := &w.Snapshot
	snapshot.Value(s, t)
	snapshot.Value(s, t.L)
	snapshot.Slice(s, t.catches)
	snapshot.Slice(s, t.transfer)
	snapshot.Values(s, t.frames)
	meet(w, t.registers)
	meet(w, t.state.OpenUpvalues)
	w.visit(t.L.Env)
	w.visitAll(t.transfer...)
	for _, f := range t.frames[:t.depth()] {
		w.visitAll(f.Fn, lua.LNumber(f.Pc))
	}
}
