"""Abilities and conditions, said in English. The words are made from the data, so they cannot drift from the rules."""
