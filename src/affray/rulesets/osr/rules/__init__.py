"""The `osr` rules, by topic. Everything here keeps to the subset of Python in docs/compiler.md."""
