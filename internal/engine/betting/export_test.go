package betting

// HasProgram reports whether games can be played abreast.
func (t *Table) HasProgram() bool { return t.programs != nil }
