"""Keeping fights, encounters and parties, in a form that every later release can open."""
