"""The ways in which stat blocks are laid out. Each module finds its own kind in a list of lines."""
