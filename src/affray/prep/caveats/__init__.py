"""What a referee should know before trusting the odds: all that a creature has and that they do not play."""
