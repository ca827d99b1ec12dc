"""A ChatterBot tagger for both languages that needs no spaCy model."""

from chatterbot.tagging import NoOpTagger

from models.language import wording


class WordingTagger(NoOpTagger):  # type: ignore[misc]
    """Indexes a statement by its wording. Search by meaning is the retrieval source's job."""

    def needs_text_indexing(self) -> bool:
        return True

    def get_text_index_string(self, text: str | list[str]) -> str | list[str]:
        return wording(text) if isinstance(text, str) else [wording(item) for item in text]
