"""Fights played by people: the entry language, questions, amending and undo."""
