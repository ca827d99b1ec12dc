"""Whisper, converted to run quickly on a processor."""
