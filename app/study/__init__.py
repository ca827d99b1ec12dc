"""Studies of how long people keep talking: their design, their sessions and their results."""
