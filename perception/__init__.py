"""Readings of how the user feels, and the W, C and R that follow from them."""
