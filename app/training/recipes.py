"""Which recipe rebuilds which part of the weights."""

from dataclasses import replace
from pathlib import Path

from app.training import encoder, matcher, ripple, sentences, words
from app.training.visad import backbone, layers, mapping
from models.settings import ModelSettings
from models.visad.variant import Variant

_TRIAL_STEPS = 100  # A run shorter than this also uses small batches and little data.
_TRIAL_SAMPLES = 12


def rebuild(
    part: str,
    settings: ModelSettings,
    out: Path,
    steps: int | None,
    photographs: Path | None,
    variant: Variant,
) -> None:
    """Parts already in `out` are used by those that build on them."""
    settings = replace(settings, weights=out)
    trial = steps is not None and steps < _TRIAL_STEPS
    small = {"size": 4} if trial else {}
    if part == "encoder":
        encoder.train_encoder(settings, out, steps or encoder.ENCODER_STEPS, **small)
    elif part == "heads":
        encoder.train_heads(settings, out, steps or encoder.HEAD_STEPS, **small)
    elif part == "sentences":
        sentences.encode_sentences(settings, out)
    elif part == "words":
        words.train_words(out, trial)
    elif part == "ripple":
        ripple.train_ripple(settings, out, steps or ripple.STEPS)
    elif part == "matcher":
        matcher.train_matcher(settings, out, steps or matcher.STEPS, 8 if trial else None)
    elif part == "mapping":
        mapping.train_mapping(settings, out, steps or mapping.STEPS, photographs)
    elif part == "backbone":
        backbone.train_backbone(settings, out, steps or backbone.STEPS)
    elif part == "face":
        from app.training import face

        face.train_face(settings, out, steps or face.STEPS, _TRIAL_SAMPLES if trial else None)
    elif part == "voice":
        from app.training import voice

        voice.train_voice(settings, out, steps or voice.STEPS, _TRIAL_SAMPLES if trial else None)
    else:
        layers.train_visad(settings, out, steps or layers.STEPS, variant)
