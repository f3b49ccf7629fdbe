"""What an `osrplus` encounter file may say, and the fight that it starts."""
