"""The candidate sources, by name. Each is imported only if it is asked for."""

SOURCES = {
    "retrieval": "adapters.retrieval.RetrievalSource",
    "facts": "adapters.facts.FactsSource",
    "visad": "adapters.visad.VisadSource",
    "followup": "adapters.followup.FollowupSource",
    "mathematics": "adapters.mathematics.MathematicsSource",
    "llm": "adapters.llm.LlmSource",
    "bestmatch": "adapters.bestmatch.BestMatchSource",
}
