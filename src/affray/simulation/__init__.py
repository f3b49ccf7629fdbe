"""Playing a fight unattended, once or a million times."""
