"""What an `osr` encounter file may say, and the fight that it starts."""
