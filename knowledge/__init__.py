"""The knowledge graph: its store, entity linking, ripple sets and facts as sentences."""
