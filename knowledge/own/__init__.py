"""The graph that a user imported, and answering questions from it."""
