"""The one SQLite file that holds all of the referee's data. docs/storage.md describes it."""
