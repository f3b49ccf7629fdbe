"""What every rule set builds on."""
