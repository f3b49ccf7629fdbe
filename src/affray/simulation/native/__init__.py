"""Runs the rules as machine code. Nothing else in Affray imports Numba.

A fight's dataclasses and lists are laid out in memory much as Python holds them (`image`), Numba is taught
to follow those references (`objects`, `lists`), and the rule functions are compiled unchanged (`functions`).
"""
