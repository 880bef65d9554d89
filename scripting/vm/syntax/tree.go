// Package syntax parses Lua 5.1, with goto, into a tree with its names resolved. Runs of operators and suffixes
// are lists, so the tree is never much deeper than the limit on nesting.
package syntax

import lua "github.com/yuin/gopher-lua"

// Expr is one of *Constant, *Dots, *Local, *Global, *Function, *Table, *Path, *Paren, *Unary, *Fold,
// *Logical and *Concat.
type Expr any

// Stmt is one of *Declare, *Assign, *Path (a call), *Do, *If, *While, *Repeat, *NumericFor,
// *GenericFor, *Return, *Break, *Goto and *Label.
type Stmt any

// File is a parsed source file.
type File struct {
	Main *Function
	// TableArguments lists, by the line of the call, the constructors passed straight to a function.
	TableArguments map[int][]*Table
	LaterEscapes   []LaterEscape
}

// LaterEscape is \x, \u or \z in a string. Later versions of Lua give them a meaning, and 5.1 just drops the backslash.
type LaterEscape struct {
	Letter byte
	Line   int
}

// Constant is nil, a boolean, a number or a string.
type Constant struct{ Value lua.LValue }

// Dots is `...`.
type Dots struct{}

// Local is a local variable. Its declaration and all its uses share one value.
type Local struct {
	Name     string
	Owner    *Function
	Captured bool // by an inner function
	used     bool
	shadowed *Local
}

// Global is a name that no local declares.
type Global struct {
	Name string
	Line int
}

// Function is a function body, or the whole file.
type Function struct {
	Parameters    []*Local
	Variadic      bool
	Arg           *Local // 5.1 gives variadic functions a local `arg`
	FillsArg      bool   // and puts the extra arguments there unless `...` is used
	Body          []Stmt
	Line, EndLine int
	HasCaptured   bool // locals
	usesDots      bool
	firstLocal    int
}

// Table is a constructor.
type Table struct{ Fields []Field }

// Field is an entry of a constructor. Key is nil for a list item.
type Field struct {
	Key, Value Expr
	Line       int
}

// Path is a value followed by indexings and calls.
type Path struct {
	Base  Expr
	Steps []Step
}

// Step is `[Key]`, `(Args)` or `:Key(Args)`.
type Step struct {
	Key  Expr
	Call bool
	Args []Expr
	Line int
}

// EndsInCall tells a call from a field.
func (p *Path) EndsInCall() bool { return p.Steps[len(p.Steps)-1].Call }

// Paren is a parenthesised expression, which has exactly one value.
type Paren struct{ Inner Expr }

// Unary is `-`, `not` or `#`.
type Unary struct {
	Operator string
	Operand  Expr
	Line     int
}

// Fold applies arithmetic and comparisons from left to right.
type Fold struct {
	First Expr
	Links []Link
}

// Link is an operator of a Fold with its right operand.
type Link struct {
	Operator string
	Operand  Expr
	Line     int
}

// Logical is a run of `and`, or a run of `or`.
type Logical struct {
	And      bool
	Operands []Expr
}

// Concat is a run of `..`.
type Concat struct {
	Operands []Expr
	Line     int
}

// Declare is `local`. Recursive marks `local function`, whose value sees its own name.
type Declare struct {
	Locals    []*Local
	Values    []Expr
	Recursive bool
	Line      int
}

// Assign has *Local, *Global and *Path targets.
type Assign struct {
	Targets, Values []Expr
	Line            int
}

// Do is a block.
type Do struct{ Body []Stmt }

// If holds its `if` and `elseif` arms in order.
type If struct {
	Arms []Arm
	Else []Stmt
}

// Arm is a condition and what it guards.
type Arm struct {
	Condition Expr
	Body      []Stmt
	Line      int
}

// While tests before its body.
type While Arm

// Repeat tests after its body, inside the body's scope.
type Repeat Arm

// NumericFor is `for Variable = Start, Limit, Step`.
type NumericFor struct {
	Variable           *Local
	Start, Limit, Step Expr
	Body               []Stmt
	Line               int
}

// GenericFor is `for Variables in Values`.
type GenericFor struct {
	Variables        []*Local
	Values           []Expr
	Body             []Stmt
	Line, ValuesLine int
}

// Return ends a function.
type Return struct {
	Values []Expr
	Line   int
}

// Break ends the innermost loop.
type Break struct{ Line int }

// Goto jumps to a label of its own block, or of one around it.
type Goto struct {
	Label  *Label
	Line   int
	name   string
	locals int // how many are in scope, in the block where its label is being looked for
}

// Label is `::name::`.
type Label struct {
	EndsBlock    bool // so the block's locals are out of scope there
	line, locals int
}
