package ast

import "github.com/cllint/cllint/analyzer/token"

// Inspect calls visit on node and, if that returns true, on each of its children in source order.
// Walking a whole function is costly: a rule should prefer the lists in check.Info.
func Inspect(node Node, visit func(Node) bool) {
	switch n := node.(type) {
	case nil:
	case Expr:
		walker(visit).expr(n)
	default:
		walker(visit).node(n)
	}
}

type walker func(Node) bool

func (w walker) exprs(list []Expr) {
	for _, x := range list {
		w.expr(x)
	}
}

func each[N Node](w walker, nodes []N) {
	for _, node := range nodes {
		w.node(node)
	}
}

func (w walker) expr(x Expr) {
	if x == nil || !w(x) {
		return
	}
	switch x := x.(type) {
	case *Paren:
		w.expr(x.X)
	case *Unary:
		w.expr(x.X)
	case *Binary:
		w.expr(x.X)
		w.expr(x.Y)
	case *Assign:
		w.expr(x.X)
		w.expr(x.Y)
	case *Conditional:
		w.exprs([]Expr{x.Cond, x.Then, x.Else})
	case *Call:
		w.expr(x.Fun)
		w.exprs(x.Args)
	case *Index:
		w.expr(x.X)
		w.expr(x.Index)
	case *Member:
		w.expr(x.X)
	case *Cast:
		w.expr(x.To)
		w.expr(x.X)
	case *VectorLit:
		w.expr(x.To)
		w.exprs(x.Args)
	case *CompoundLit:
		w.expr(x.To)
		w.expr(x.List)
	case *InitList:
		w.exprs(x.Values)
	case *Designated:
		for _, step := range x.Path {
			w.expr(step.Index)
			w.expr(step.Last)
		}
		w.expr(x.Value)
	case *SizeOf:
		w.expr(x.X)
	case *StmtExpr:
		w.node(x.Body)
	case *BlockLit:
		w.expr(x.Signature)
		w.node(x.Body)
	case *Selection:
		w.expr(x.X)
		for i, value := range x.Values {
			if x.Types[i] != nil {
				w.expr(x.Types[i])
			}
			w.expr(value)
		}
	case *TypeName:
		if x.Specifiers != nil {
			w.node(x.Specifiers)
		}
		w.node(x.Declarator)
	}
}

// node walks anything but an expression.
func (w walker) node(node Node) {
	if node == nil || !w(node) {
		return
	}
	switch n := node.(type) {
	case *ExprStmt:
		w.expr(n.X)
	case *Block:
		each(w, n.Stmts)
	case *If:
		w.expr(n.Cond)
		w.node(n.Then)
		w.node(n.Else)
	case *Switch:
		w.expr(n.Tag)
		w.node(n.Body)
	case *Case:
		w.expr(n.Value)
		w.expr(n.To)
	case *Loop:
		w.loop(n)
	case *Return:
		w.expr(n.X)
	case *HostStmt:
		w.expr(n.Macro)
		w.node(n.Body)
	case *Asm:
		w.exprs(n.Outputs)
		w.exprs(n.Inputs)
	default:
		w.declaration(node)
	}
}

func (w walker) loop(n *Loop) {
	if n.Keyword == token.Do {
		w.node(n.Body)
		w.expr(n.Cond)
		return
	}
	w.node(n.Init)
	w.expr(n.Cond)
	w.expr(n.Post)
	w.node(n.Body)
}

func (w walker) declaration(node Node) {
	switch n := node.(type) {
	case *Function:
		w.node(n.Specifiers)
		w.node(n.Declarator)
		if n.Body != nil {
			w.node(n.Body)
		}
	case *Declaration:
		w.node(n.Specifiers)
		each(w, n.Declarators)
	case *StaticAssert:
		w.expr(n.Cond)
		w.expr(n.Message)
	case *Specifiers:
		if n.Record != nil {
			w.node(n.Record)
		}
		if n.Enum != nil {
			w.node(n.Enum)
		}
		w.expr(n.Typeof)
		each(w, n.Attributes)
	case *Record:
		each(w, n.Members)
		each(w, n.Attributes)
	case *Enum:
		each(w, n.Enumerators)
	case *Declarator:
		each(w, n.Derivations)
		each(w, n.Attributes)
		w.expr(n.Bits)
		w.expr(n.Init)
	case *Derivation:
		w.expr(n.Len)
		each(w, n.Params)
	case *Param:
		w.node(n.Specifiers)
		w.node(n.Declarator)
	case *Attribute:
		w.exprs(n.Args)
	}
}
