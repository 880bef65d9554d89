package backend

// Workshop works on the files in the player's mods folder. Paths are as the game shows them.
type Workshop interface {
	// Templates is quick. The first is the usual one.
	Templates() []string
	NewMod(name, template string) (path string, _ error)
	// Pack makes a zip to share, and gives all that there is to say of it.
	Pack(path, id, version string) (zip, report string, _ error)
	// Reveal opens a folder, or the one that holds a file, in the file manager.
	Reveal(path string) error
	// Edit opens a file of a mod in the user's editor. line may be 0.
	Edit(file string, line int) error
}
