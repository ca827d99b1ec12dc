"""What the microphone hears: utterances, their words, and the feeling in the voice."""
