package terminal

// PlainError gives an error whose words have been through Escape, for one that may quote a stranger. nil stays nil.
func PlainError(err error) error {
	if err == nil {
		return nil
	}
	return plainError{err}
}

type plainError struct{ cause error }

func (e plainError) Error() string { return Escape(e.cause.Error()) }
func (e plainError) Unwrap() error { return e.cause }
