"""The `osrplus` rule set: d6 initiative every round, Hold, and simultaneous turns."""
