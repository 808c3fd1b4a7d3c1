package config

// A Launch tells 'cllint verify' how to run one kernel. It is a [kernels.NAME] table.
type Launch struct {
	GlobalSize []int          `toml:"global-size" want:"a list such as [1024, 768]"`
	LocalSize  []int          `toml:"local-size" want:"a list such as [16, 16]"`
	Args       map[string]any `toml:"args" want:"a table of lines such as width = 1024"`
}

// check finds the mistakes that show without the kernel's signature.
func (l Launch) check() error {
	for key, size := range map[string][]int{"global-size": l.GlobalSize, "local-size": l.LocalSize} {
		for i, n := range size {
			if i == 3 || n < 1 {
				return badValue(key, "%s takes one to three numbers, each at least 1", key)
			}
		}
	}
	return nil
}
