"""Reading what a block says of a creature's abilities, for no rule set in particular. `reader` is the way in."""
