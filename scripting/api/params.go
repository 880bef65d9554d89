package api

import (
	"slices"

	"emberbox/engine/world/physics"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/schema"
)

// Bounds that many declarations share.
const (
	maxSpeed   = 1_000
	maxAmount  = 1e12 // of health or damage
	maxSeconds = 1e6
	maxRadius  = 1_024
)

const dragDoc = "How fast speed dies away, per second: at 1, about a third is left after a second."

type params = []schema.Param

func join(lists ...params) params { return slices.Concat(lists...) }

func number(name, doc string) schema.Param    { return schema.Arg(schema.NumberParam, name, doc) }
func integer(name, doc string) schema.Param   { return schema.Arg(schema.IntParam, name, doc) }
func boolean(name, doc string) schema.Param   { return schema.Arg(schema.BoolParam, name, doc) }
func text(name, doc string) schema.Param      { return schema.Arg(schema.TextParam, name, doc) }
func entityArg(name, doc string) schema.Param { return schema.Arg(schema.EntityParam, name, doc) }

func table(name, doc string, info *schema.Info) schema.Param {
	return schema.Arg(schema.TableParam, name, doc).As(info)
}

func function(name, doc string, takes ...schema.Param) schema.Param {
	info := &schema.Info{Form: schema.FunctionForm, Call: &schema.Signature{Params: takes}}
	return schema.Arg(schema.FunctionParam, name, doc).As(info)
}

// result declares a returned value of a type that no argument has.
func result(name, doc, typeName string) schema.Param {
	return schema.Arg(schema.AnyParam, name, doc).As(&schema.Info{Name: typeName})
}

func horizontal(name, doc string) schema.Param {
	return number(name, doc).Range(-voxel.MaxXZ, voxel.MaxXZ)
}

// point declares x, y and z, with a suffix on their names.
func point(suffix, doc string) params {
	return params{horizontal("x"+suffix, doc), number("y"+suffix, "").Range(-physics.MaxHeight, physics.MaxHeight), horizontal("z"+suffix, "")}
}

// vector declares three numbers with a prefix on their names. A limit of 0 allows any.
func vector(prefix, doc string, limit float64) params {
	return params{
		number(prefix+"x", doc).Range(-limit, limit), number(prefix+"y", "").Range(-limit, limit), number(prefix+"z", "").Range(-limit, limit),
	}
}

func seconds(name, doc string) schema.Param { return number(name, doc).Range(0, maxSeconds) }

var entityList = result("entities", "A new list.", "ember.Entity[]")
