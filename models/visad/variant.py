"""The full model, and the paper's four ablations (its section 4.6)."""

from enum import StrEnum


class Variant(StrEnum):
    visad = "VisAD"
    one_decoder = "1DE-orig"
    one_decoder_post_impressions = "1DE-PVI"
    post_impressions = "2DE-PVI"
    content_words = "2DE-CW"

    @property
    def predicts_words(self) -> bool:
        return not self.startswith("1DE")

    @property
    def attends_to_reply(self) -> bool:
        """Whether the response decoder is given the reply's words or their impressions."""
        return self in (Variant.visad, Variant.content_words)
