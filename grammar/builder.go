package grammar

import "github.com/antlr4-go/antlr/v4"

// base is what the generated parser embeds.
type base struct {
	*antlr.BaseParser
	b Builder
}

// New returns a parser that reads tokens and calls b. It builds no parse tree of its own.
func New(tokens antlr.TokenStream, errors antlr.ErrorStrategy, b Builder) *OpenCL {
	p := NewOpenCL(tokens)
	p.b, p.BuildParseTrees = b, false
	p.SetErrorHandler(errors)
	p.RemoveErrorListeners()
	return p
}

// A Builder receives the grammar's actions. Each is called just after the tokens and rules before it in OpenCL.g4 are
// read. After a mistake they are still called, with parts missing, until the enclosing statement ends.
type Builder interface {
	StatementBuilder
	DeclarationBuilder
	ExpressionBuilder
}

// A StatementBuilder receives the actions of statements.
type StatementBuilder interface {
	BeginStatement()
	EndStatement()
	NextItem()
	BeginBlock()
	EndBlock()
	BeginBody()
	EndBody()
	NoStatement()
	EmptyStatement()
	ExpressionStatement()
	ExpectElse()
	If()
	Switch()
	While()
	Do()
	BeginFor()
	For()
	Case()
	Label()
	Jump()
	Return()
	StaticAssert()
	HostMacro()
	ExpectGoverned()
	HostStatement()
	BeginAssembly()
	AssemblySection()
	AssemblyOperand()
	EndAssembly()
}

// A DeclarationBuilder receives the actions of declarations and types.
type DeclarationBuilder interface {
	BeginDeclaration()
	Declare()
	Bits()
	Initialize()
	Function()
	BeginSpecifiers()
	Specifier()
	Typeof()
	EndSpecifiers()
	BeginRecord()
	BeginEnum()
	Tag()
	BeginMembers()
	EndMembers()
	Enumerator()
	EndEnumerator()
	EndTagged()
	BeginDeclarator()
	Pointer()
	Qualifier()
	Name()
	Group()
	ExpectSuffix()
	HostAttribute()
	BeginArray()
	EndArray()
	BeginParameters()
	ExpectParameter()
	Parameter()
	OpenParameters()
	EndParameters()
	EndDeclarator()
	BeginTypeName()
	EndTypeName()
	ExpectEndType()
	ExpectAttribute()
	BeginAttribute()
	EndAttribute(hasArguments bool)
}

// An ExpressionBuilder receives the actions of expressions and initializers.
type ExpressionBuilder interface {
	Open()
	Item()
	Close()
	NoExpression()
	ExpectOperand()
	EndOperand()
	Prefix()
	Cast()
	Infix()
	Postfix()
	Identifier()
	Literal()
	String(first bool)
	Opaque()
	Parenthesis()
	Index()
	Member()
	ExpectArgument()
	Call()
	SizeOfType()
	StatementExpression()
	BeginBlockLiteral()
	EndBlockLiteral()
	Selection()
	ExpectInitializer()
	List()
	BeginDesignation()
	FieldDesignator()
	IndexDesignator()
	EndDesignation()
}
