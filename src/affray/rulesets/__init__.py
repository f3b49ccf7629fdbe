"""The rule sets, each a package that holds all that is its own."""
