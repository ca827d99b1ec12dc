"""The recipes for VisAD: the word-image mapping, the backbone's LoRA, and the added layers."""
