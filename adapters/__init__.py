"""ChatterBot logic adapters: the ripple reranker and its candidate sources."""
