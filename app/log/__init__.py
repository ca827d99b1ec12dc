"""The conversation log."""
