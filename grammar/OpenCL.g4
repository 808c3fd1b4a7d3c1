// OpenCL C 1.1 to 3.1, after preprocessing, with the GNU and clang extensions that real kernels use.
//
// The grammar is LL(1), and a test keeps it so. What would need more lookahead, or the symbol table, is settled by the
// Builder, which may retype the tokens ahead whenever an action calls it. The token types are in Tokens.tokens.
//
//   Classes        Name, Literal, StringLiteral
//                  Sign (+ - &), Step (++ --), Not (! ~), Infix (the other binary operators)
//                  Size (sizeof, __alignof__, vec_step), Leave (break, continue), Aggregate (struct, union)
//                  Specifier (basic types, storage classes, inline, __kernel), Qualifier (const, __global...)
//   Retyped        TypeWord, LabelName      a Name that is a type, or a label
//                  Cast, Group              a '(' before a type, or around a declarator
//                  StatementExpression      a '(' before a '{'
//                  MembersBrace, ListBrace  a '{' of a struct, union or enum, or of an initializer
//                  SizeOfType               a Size before a Cast
//                  TrailingComma            a ',' before a '}'
//                  FunctionBody             a function's whole body, which is parsed on demand
//   From the host  HostWord                 an undeclared name, with any arguments, that stands as a qualifier
//                  HostMacro                one that stands as a statement or as parameters
//                  HostPrefix, HostInfix, HostPostfix  one that stands as an operator
//                  Opaque                   an argument of one that need not be an expression
//   With no width  Declares, TypeArgument, EndType, Governs, Nothing
//
// Actions build the tree on the Builder's stacks. Operators are read as a flat run, and the Builder applies precedence.
parser grammar OpenCL;

options {
    tokenVocab = Tokens;
    superClass = base;
}

// Statements. File scope and the members of a struct use the same rule, and the Builder refuses what cannot stand there.

statement
@init { p.b.BeginStatement() }
    : block
    | declaration
    | expression ';' {p.b.ExpressionStatement()}
    | ';' {p.b.EmptyStatement()}
    | 'if' '(' expression ')' body {p.b.ExpectElse()} ('else' body | Nothing {p.b.NoStatement()}) {p.b.If()}
    | 'switch' '(' expression ')' body {p.b.Switch()}
    | 'while' '(' expression ')' body {p.b.While()}
    | 'do' body 'while' '(' expression ')' ';' {p.b.Do()}
    | 'for' '(' {p.b.BeginFor()} forInit optional ';' optional ')' body {p.b.For()}
    | 'case' value ('...' value | {p.b.NoExpression()}) ':' {p.b.Case()}
    | 'default' {p.b.NoExpression()} {p.b.NoExpression()} ':' {p.b.Case()}
    | LabelName {p.b.Label()} ':'
    | ('goto' Name | Leave) {p.b.Jump()} ';'
    | 'return' optional ';' {p.b.Return()}
    | '_Static_assert' '(' value (',' value | {p.b.NoExpression()}) ')' ';' {p.b.StaticAssert()}
    | HostMacro {p.b.HostMacro()} (arguments {p.b.Call()})? {p.b.ExpectGoverned()}
      (Governs body | Nothing {p.b.NoStatement()}) {p.b.HostStatement()}
    | assembly
    ;
    finally { p.b.EndStatement() }

block
    : '{' {p.b.BeginBlock()} {p.b.NextItem()} (statement {p.b.NextItem()})* '}' {p.b.EndBlock()}
    ;

body
    : {p.b.BeginBody()} statement {p.b.EndBody()}
    ;

forInit
    : declaration
    | expression ';' {p.b.ExpressionStatement()}
    | ';' {p.b.NoStatement()}
    ;

assembly
    : '__asm__' {p.b.BeginAssembly()} (Qualifier | Specifier | 'goto')* '(' value
      (':' {p.b.AssemblySection()} (assemblyOperand (',' assemblyOperand)*)?)* ')' ';' {p.b.EndAssembly()}
    ;

assemblyOperand
    : ('[' Name ']')? (StringLiteral+ | Name) ('(' expression ')' {p.b.AssemblyOperand()})?
    ;

// Declarations.

declaration
    : Declares specifiers {p.b.BeginDeclaration()} initDeclarator (',' initDeclarator)*
      (';' | FunctionBody {p.b.Function()})
    ;

initDeclarator
    : declarator {p.b.Declare()} (':' value {p.b.Bits()} | '=' {p.b.Open()} initializer {p.b.Initialize()})?
    ;

specifiers
    : {p.b.BeginSpecifiers()}
      ( (Specifier | Qualifier | TypeWord | HostWord) {p.b.Specifier()}
      | record
      | enumeration
      | '__typeof__' arguments {p.b.Typeof()}
      | '_Alignas' {p.b.BeginAttribute()} arguments {p.b.EndAttribute(true)}
      | attributes
      )*
      {p.b.EndSpecifiers()}
    ;

record
    : Aggregate {p.b.BeginRecord()} attributes* (Name {p.b.Tag()} members? | members) {p.b.EndTagged()}
    ;

members
    : MembersBrace {p.b.BeginMembers()} {p.b.NextItem()} (statement {p.b.NextItem()})* '}' {p.b.EndMembers()}
    ;

enumeration
    : 'enum' {p.b.BeginEnum()} attributes* (Name {p.b.Tag()} enumerators? | enumerators) {p.b.EndTagged()}
    ;

enumerators
    : MembersBrace enumerator (',' enumerator)* TrailingComma? '}'
    ;

enumerator
    : Name {p.b.Enumerator()} ('=' value | {p.b.NoExpression()}) {p.b.EndEnumerator()}
    ;

// A declarator may be abstract, and so empty. The Builder knows where a name is needed.
declarator
    : {p.b.BeginDeclarator()}
      (('*' | '^') {p.b.Pointer()} ((Qualifier | HostWord) {p.b.Qualifier()} | attributes)*)*
      ( (Name {p.b.Name()} | Group declarator ')' {p.b.Group()} | suffix)
        {p.b.ExpectSuffix()} ((suffix | HostWord {p.b.HostAttribute()} | attributes) {p.b.ExpectSuffix()})*
      )?
      {p.b.EndDeclarator()}
    ;

suffix
    : '[' {p.b.BeginArray()} ((Qualifier | Specifier) {p.b.Qualifier()})* optional ']' {p.b.EndArray()}
    | '(' {p.b.BeginParameters()} (parameter (',' {p.b.ExpectParameter()} parameter)*)? ')' {p.b.EndParameters()}
    ;

parameter
    : Declares specifiers declarator {p.b.Parameter()}
    | (HostMacro | '...') {p.b.OpenParameters()}
    ;

typeName
    : {p.b.BeginTypeName()} specifiers declarator {p.b.EndTypeName()}
    ;

attributes
    : '__attribute__' '(' '(' {p.b.ExpectAttribute()} attribute? (',' {p.b.ExpectAttribute()} attribute?)* ')' ')'
    ;

attribute
    : Name {p.b.BeginAttribute()} (arguments {p.b.EndAttribute(true)} | {p.b.EndAttribute(false)})
    ;

initializer
    : {p.b.ExpectInitializer()} operands
    ;

list
    : ListBrace {p.b.Open()} {p.b.ExpectInitializer()} (element (',' {p.b.ExpectInitializer()} element)* TrailingComma?)? '}' {p.b.List()}
    ;

element
    : {p.b.BeginDesignation()} designator+ '=' initializer {p.b.EndDesignation()}
    | operands {p.b.Item()}
    ;

designator
    : '.' Name {p.b.FieldDesignator()}
    | '[' value ('...' value | {p.b.NoExpression()}) ']' {p.b.IndexDesignator()}
    ;

// Expressions.

optional
    : expression
    | {p.b.NoExpression()}
    ;

expression
    : {p.b.Open()} operands (',' {p.b.Infix()} operands)* {p.b.Close()}
    ;

// A value is an expression with no comma.
value
    : {p.b.Open()} operands {p.b.Close()}
    ;

// This is the hot rule, so it calls no other for what is common.
operands
    : {p.b.ExpectOperand()}
      ( (Sign | '*' | Step | Not | Size | HostPrefix) {p.b.Prefix()}
      | Cast {p.b.Open()} typeName ')' {p.b.Cast()}
      )*
      ( Name {p.b.Identifier()}
      | Literal {p.b.Literal()}
      | '(' {p.b.Open()} operands (',' {p.b.Infix()} operands)* ')' {p.b.Parenthesis()}
      | uncommon
      )
      ( '[' {p.b.Open()} operands (',' {p.b.Infix()} operands)* ']' {p.b.Index()}
      | arguments {p.b.Call()}
      | ('.' | '->') Name {p.b.Member()}
      | (Step | HostPostfix) {p.b.Postfix()}
      )*
      ( (Infix | Sign | '*' | '^' | '=' | HostInfix) {p.b.Infix()} operands
      | '?' {p.b.Infix()} optional ':' operands
      )?
    ;

uncommon
    : StringLiteral {p.b.String(true)} (StringLiteral {p.b.String(false)})* {p.b.EndOperand()}
    | list
    | SizeOfType {p.b.Open()} Cast typeName ')' {p.b.SizeOfType()}
    | StatementExpression {p.b.Open()} block ')' {p.b.StatementExpression()}
    | '^' {p.b.Open()} typeName {p.b.BeginBlockLiteral()} block {p.b.EndBlockLiteral()}
    | '_Generic' {p.b.Open()} '(' value (',' association)+ ')' {p.b.Selection()}
    | TypeArgument typeName {p.b.ExpectEndType()} EndType
    | Governs block {p.b.BlockArgument()}
    | Opaque {p.b.Opaque()}
    ;

association
    : ('default' {p.b.NoExpression()} | typeName) ':' value
    ;

arguments
    : '(' {p.b.Open()} {p.b.ExpectArgument()} (operands {p.b.Item()} (',' {p.b.ExpectArgument()} operands {p.b.Item()})*)? ')'
    ;
