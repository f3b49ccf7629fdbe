"""Reading encounter and party files."""
