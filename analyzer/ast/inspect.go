package ast

import "github.com/cllint/cllint/analyzer/token"

// Inspect calls visit on node and, if that returns true, on each of its children in source order.
// Walking a whole function is costly: a rule should prefer the lists in check.Info.
func Inspect(node Node, visit func(Node) bool) {
	if node == nil || !visit(node) {
		return
	}
	w := walker(visit)
	switch n := node.(type) {
	case Expr:
		w.expr(n)
	case *Specifiers:
		if n.Record != nil {
			w.nodes(n.Record)
		}
		if n.Enum != nil {
			w.nodes(n.Enum)
		}
		w.nodes(n.Typeof)
		each(w, n.Attributes)
	case *Record:
		each(w, n.Members)
		each(w, n.Attributes)
	case *Enum:
		each(w, n.Enumerators)
	case *Declarator:
		each(w, n.Derivations)
		each(w, n.Attributes)
		w.nodes(n.Bits, n.Init)
	case *Derivation:
		w.nodes(n.Len)
		each(w, n.Params)
	case *Param:
		w.nodes(n.Specifiers, n.Declarator)
	case *Attribute:
		each(w, n.Args)
	case Stmt:
		w.stmt(n)
	}
}

type walker func(Node) bool

func (w walker) nodes(nodes ...Node) { each(w, nodes) }

func each[N Node](w walker, nodes []N) {
	for _, node := range nodes {
		Inspect(node, w)
	}
}

func (w walker) expr(x Expr) {
	switch x := x.(type) {
	case *Paren:
		w.nodes(x.X)
	case *Unary:
		w.nodes(x.X)
	case *Binary:
		w.nodes(x.X, x.Y)
	case *Assign:
		w.nodes(x.X, x.Y)
	case *Conditional:
		w.nodes(x.Cond, x.Then, x.Else)
	case *Call:
		w.nodes(x.Fun)
		each(w, x.Args)
	case *Index:
		w.nodes(x.X, x.Index)
	case *Member:
		w.nodes(x.X)
	case *Cast:
		w.nodes(x.To, x.X)
	case *VectorLit:
		w.nodes(x.To)
		each(w, x.Args)
	case *CompoundLit:
		w.nodes(x.To, x.List)
	case *InitList:
		each(w, x.Values)
	case *Designated:
		for _, step := range x.Path {
			w.nodes(step.Index, step.Last)
		}
		w.nodes(x.Value)
	case *SizeOf:
		w.nodes(x.X)
	case *StmtExpr:
		w.nodes(x.Body)
	case *BlockLit:
		w.nodes(x.Signature, x.Body)
	case *Selection:
		w.nodes(x.X)
		for i, value := range x.Values {
			if x.Types[i] != nil {
				w.nodes(x.Types[i])
			}
			w.nodes(value)
		}
	case *TypeName:
		if x.Specifiers != nil {
			w.nodes(x.Specifiers)
		}
		w.nodes(x.Declarator)
	}
}

func (w walker) stmt(s Stmt) {
	switch s := s.(type) {
	case *Function:
		w.nodes(s.Specifiers, s.Declarator)
		if s.Body != nil {
			w.nodes(s.Body)
		}
	case *Declaration:
		w.nodes(s.Specifiers)
		each(w, s.Declarators)
	case *StaticAssert:
		w.nodes(s.Cond, s.Message)
	case *HostStmt:
		w.nodes(s.Macro, s.Body)
	case *ExprStmt:
		w.nodes(s.X)
	case *Block:
		each(w, s.Stmts)
	case *If:
		w.nodes(s.Cond, s.Then, s.Else)
	case *Switch:
		w.nodes(s.Tag, s.Body)
	case *Case:
		w.nodes(s.Value, s.To)
	case *Loop:
		if s.Keyword == token.Do {
			w.nodes(s.Body, s.Cond)
		} else {
			w.nodes(s.Init, s.Cond, s.Post, s.Body)
		}
	case *Return:
		w.nodes(s.X)
	case *Asm:
		each(w, s.Outputs)
		each(w, s.Inputs)
	}
}
