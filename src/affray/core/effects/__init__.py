"""Abilities, conditions and natures, as the files of every rule set write them."""
