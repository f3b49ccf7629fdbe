"""What every rule set's rules stand on. It is compiled with them, so it keeps to the subset in docs/compiler.md."""
