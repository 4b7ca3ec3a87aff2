"""Reports in, records out. Pure."""
