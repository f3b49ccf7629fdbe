"""How a creature plays its turn when nobody plays it. Compiled with the rules, so it keeps to their subset."""
