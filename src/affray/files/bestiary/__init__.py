"""Creatures that can be called up by name: those that come with Affray, and the referee's own."""
