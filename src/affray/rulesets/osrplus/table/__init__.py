"""Playing `osrplus` by hand: what people can type, and what they see."""
