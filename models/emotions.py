"""The classes that every emotion model answers in."""

EMOTIONS = ("neutral", "happy", "surprised", "disgusted", "angry", "fearful", "sad")
POLARITIES = ("negative", "neutral", "positive")
POLARITY_OF_EMOTION = (1, 2, 1, 0, 0, 0, 0)  # Surprise alone is neither good nor bad.
