"""`rapport knowledge` and `rapport corpus`: reading the files that users bring."""
