"""Other games' monsters in, ours out. `importer` is the way in, and `forms` finds the blocks in a text."""
