"""Preparing a game: exact odds, balancing, what-ifs, a day of fights, and the report."""
