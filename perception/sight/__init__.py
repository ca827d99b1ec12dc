"""What the camera shows: the face, its expression, and gestures of the head and hands."""
