package raw

import (
	"unique"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Name is a string that code uses as a key, with its hash. There is one for each text in the process, so a field that code
// has set is found by its address. As a Lua value it is an ordinary string.
type Name struct {
	Text lua.LString
	Hash uint64
	Tags uint64
}

var emptyString lua.LValue = lua.LString("")

// Intern gives the one copy of a name.
func Intern(name Name) *Name {
	handle := unique.Make(name)
	return *(**Name)(unsafe.Pointer(&handle))
}

// Value allocates nothing.
func (n *Name) Value() lua.LValue {
	value := emptyString
	(*boxed[Name])(unsafe.Pointer(&value)).value = n
	return value
}

// NameIn undoes Value. For any other value, the result is only good for comparing.
func NameIn(value *lua.LValue) *Name { return (*boxed[Name])(unsafe.Pointer(value)).value }
