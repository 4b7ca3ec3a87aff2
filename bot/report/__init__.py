"""Comments and terminal output. Pure."""
