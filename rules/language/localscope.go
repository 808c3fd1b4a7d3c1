package language

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
)

// LocalScope finds __local variables that are declared where none may be, or initialized.
var LocalScope = &analyzer.Analyzer{
	Name:    "local-scope",
	Summary: "a __local variable is outside a kernel's outermost block, or has an initializer",
	Doc: "Local memory is set aside once for each work-group, when the kernel starts. So a `__local` variable must stand in the " +
		"outermost block of a kernel: not in a helper, and not in an `if`, a loop or a macro's `do { } while (0)`. " +
		"CUDA allows `__shared__` in all of those, and some older OpenCL drivers did too.\n\n" +
		"Declare the variable at the top of the kernel, and pass helpers a `__local` pointer. Such a pointer may be declared anywhere.\n\n" +
		"A `__local` variable cannot have an initializer either. Let one work-item store the value, and call `barrier` before the others read it.",
	Bad: `static int from_left(int mine)
{
    __local int board[64];
    board[get_local_id(0)] = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    return board[(get_local_id(0) + 1) % 64];
}

__kernel __attribute__((reqd_work_group_size(64, 1, 1)))
void rotate_scores(__global int *score)
{
    score[get_global_id(0)] = from_left(score[get_global_id(0)]);
}
`,
	Good: `static int from_left(int mine, __local int *board)
{
    board[get_local_id(0)] = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    return board[(get_local_id(0) + 1) % 64];
}

__kernel __attribute__((reqd_work_group_size(64, 1, 1)))
void rotate_scores(__global int *score)
{
    __local int board[64];
    score[get_global_id(0)] = from_left(score[get_global_id(0)], board);
}
`,
	Reports:  []string{"https://github.com/arrayfire/arrayfire/issues/2803", "https://github.com/pocl/pocl/issues/978"},
	Group:    analyzer.Language,
	Severity: analyzer.Error,
	Run:      localScope,
}

func localScope(pass *analyzer.Pass) any {
	function := pass.Decl.Function
	if function == nil {
		return nil
	}
	for _, o := range pass.Decl.Info().Objects {
		// With a storage class it is program-scope-variable's, and a handle is restriction's.
		if o.Kind != ast.Variable || o.Type.Space != types.Local || declared.IsStatic(o) || isHandle(o.Type) {
			continue
		}
		switch {
		case o.Type.Kind == types.Unknown && len(o.Declarator.Derivations) == 0 && mayBePointer(o):
		case !declared.MayBeKernel(pass, function):
			pass.Reportf(declared.Where(o), "the __local variable %s is declared in '%s', which is not a kernel, so compilers refuse it; "+
				"declare it in the kernel, and pass a __local pointer", declared.Name(o), function.Name)
		case o.Depth > 1 && !inBlockLiteral(pass, o):
			pass.Reportf(declared.Where(o), "the __local variable %s is declared in a nested block, so compilers refuse it; "+
				"move it to the outermost block of '%s'", declared.Name(o), function.Name)
		case o.Declarator.Init != nil:
			pass.Reportf(declared.Where(o), "the __local variable %s has an initializer, so compilers refuse it; "+
				"let one work-item store the value, and call 'barrier'", declared.Name(o))
		}
	}
	return nil
}

// mayBePointer reports whether a variable of a host-supplied type looks like a pointer, as in '__local PTR p = q'.
// If the name is a macro that ends in a star, the address space is the pointee's.
func mayBePointer(o *ast.Object) bool {
	init := o.Declarator.Init
	return init != nil && init.Type() != nil && !init.Type().Lane().IsArithmetic()
}

// inBlockLiteral reports whether o is declared in the outermost block of a block literal, which enqueue_kernel runs as a kernel.
func inBlockLiteral(pass *analyzer.Pass, o *ast.Object) (found bool) {
	ast.Inspect(pass.Decl.Body(), func(node ast.Node) bool {
		if block, ok := node.(*ast.BlockLit); ok {
			for _, stmt := range block.Body.Stmts {
				declaration, ok := stmt.(*ast.Declaration)
				found = found || ok && declaration.Specifiers == o.Specifiers
			}
		}
		return !found
	})
	return found
}
