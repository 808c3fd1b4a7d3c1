package address

// A source is a number that takes the values 0, 1, 2 and so on while the others stand still.
type source = int

const (
	itemID    source = 0 // one for each dimension; a global id rises with the local one
	groupID   source = 3
	laneID    source = 6 // within a sub-group
	loopRound source = 7 // one for each loop, as long as they last
	sources          = 16
)

// A sourceSet has a bit for each source.
type sourceSet uint16

const everySource = ^sourceSet(0)

// An offset is an integer modulo 256, which is more than any type's alignment. It is the sum of a constant,
// multiples of the sources, and multiples of unknown numbers, which may depend on sources.
type offset struct {
	constant uint8
	step     [sources]uint8
	// loose has the bits of the unknown numbers' factors, and blur those of the ones that depend on each source.
	// Only the lowest bit of each matters.
	loose   uint8
	blur    [sources]uint8
	depends sourceSet
}

func constant(value int64) offset { return offset{constant: uint8(value)} }

// unknown returns some multiple of factor.
func unknown(factor uint8, depends sourceSet) offset {
	o := offset{loose: factor, depends: depends}
	for s := range o.blur {
		if depends>>s&1 != 0 {
			o.blur[s] = factor
		}
	}
	return o
}

// counting returns a source. It moves unpredictably when any of the others does.
func counting(s source, others sourceSet) offset {
	o := unknown(1, others&^(1<<s))
	o.step[s], o.loose = 1, 0
	o.depends |= 1 << s
	return o
}

func (o offset) plus(p offset) offset {
	o.constant, o.loose, o.depends = o.constant+p.constant, o.loose|p.loose, o.depends|p.depends
	for s := range o.step {
		o.step[s] += p.step[s]
		o.blur[s] |= p.blur[s]
	}
	return o
}

func (o offset) scaled(factor uint8) offset {
	o.constant, o.loose = o.constant*factor, lowestBit(o.loose)*factor
	for s := range o.step {
		o.step[s] *= factor
		o.blur[s] = lowestBit(o.blur[s]) * factor
	}
	return o
}

func (o offset) times(p offset) offset {
	switch {
	case p.isConstant():
		o.depends |= p.depends
		return o.scaled(p.constant)
	case o.isConstant():
		return p.times(o)
	}
	return unknown(o.factor()*p.factor(), o.depends|p.depends)
}

// either returns a number that may be o or p.
func (o offset) either(p offset) offset {
	if o == p {
		return o
	}
	return unknown(o.factor()|p.factor(), everySource)
}

func (o offset) isConstant() bool { return o.loose == 0 && o.step == [sources]uint8{} }

// factor returns the largest power of two that o is sure to be a multiple of, where 0 stands for 256.
func (o offset) factor() uint8 {
	all := o.constant | o.loose
	for _, step := range o.step {
		all |= step
	}
	return lowestBit(all)
}

func lowestBit(x uint8) uint8 { return x & -x }

// stray returns a source of which two neighbouring values cannot both make o a multiple of align, or -1.
func (o offset) stray(align uint8) source {
	for s, step := range o.step {
		if step%align != 0 && (o.blur[s] == 0 || lowestBit(o.blur[s]) > lowestBit(step)) {
			return s
		}
	}
	return -1
}

// remainder returns o modulo align, if that is always the same.
func (o offset) remainder(align uint8) (rest uint8, fixed bool) {
	rest, o.constant = o.constant%align, 0
	return rest, o.factor()%align == 0
}
