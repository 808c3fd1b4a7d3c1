package builtins

// LookupFunction returns the built-in function of that name, or nil.
func LookupFunction(name string) *Function { return nil }

// LookupType returns the predeclared type of that name, or nil.
func LookupType(name string) *NamedType { return nil }

// LookupConstant returns the predeclared constant of that name, or nil.
func LookupConstant(name string) *Constant { return nil }
