"""Commands, settings, the terminal, the conversation log, training and evaluation."""
