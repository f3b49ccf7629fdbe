"""Reading stat blocks as they are printed. `finder` is the way in. Each rule set converts them for itself."""
