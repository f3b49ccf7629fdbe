"""Reading an adventure: its rooms, and who is in each. `adventure` is the way in."""
