"""Encounter and party files, the bestiary, and importing stat blocks."""
