"""Replies to what the face, the voice or a gesture says and the words do not."""

from adapters.candidate import Candidate, Precedence
from adapters.phrasing import phrase
from adapters.starter import followups
from adapters.turn import Turn
from models.language import join_sentences
from perception.reading import polarity

_PLAIN = 0.25  # The size of W from which a feeling is worth a remark.
_QUIET_TURNS = 6  # After a remark. Being told how one looks, turn after turn, is unpleasant.
_KINDS = {"sad": "low", "fearful": "low", "angry": "tense", "disgusted": "tense", "happy": "glad"}
_OPENINGS = {"greet": "cue_hello", "ask_bot": "cue_well"}


def cued_reply(turn: Turn, source: str) -> Candidate | None:
    occasions = _steering(turn) if turn.rejects_last_reply else _remark(turn)
    if not occasions:
        return None
    texts, templates = zip(*(phrase(turn, occasion) for occasion in occasions), strict=True)
    text = join_sentences(list(texts), turn.language)
    return Candidate(text, source, precedence=Precedence.ANSWER, template=templates[-1])


def _steering(turn: Turn) -> list[str]:
    """After a thumbs down with no new subject in the words. `facts` has other recommendations."""
    last = turn.before.last_reply
    if not turn.says_little or (last and last.request):
        return []
    return ["cue_missed_in_trouble"] if turn.before.is_grave else ["cue_missed", "opener"]


def _remark(turn: Turn) -> list[str]:
    w, text = turn.mood.affect, turn.readings["text"]
    said = polarity(text.valence) if text else 0
    asks = turn.act.startswith("ask_") or turn.text.endswith(("?", "？"))
    if (asks and turn.act not in _OPENINGS) or turn.act in ("goodbye", "name"):
        return []
    shown = [(c, r) for c in ("face", "voice") if (r := turn.readings[c]) and r.valence * w > 0]
    if not shown or abs(w) < _PLAIN or said == polarity(w) or turn.before.is_grave:
        return []
    channel, reading = max(shown, key=lambda pair: abs(pair[1].valence))
    kind = "brave" if said < 0 else _KINDS[reading.label]
    if kind == "glad" and not (turn.says_little or turn.act in _OPENINGS):
        return []  # A smile over news is best answered by taking up the news.
    alike = ("low", "tense") if w < 0 else ("glad", "brave")
    recent = set(turn.before.said[-_QUIET_TURNS:])
    for earlier in (f"cue_{c}_{k}" for c in ("face", "voice") for k in alike):
        if recent.intersection(followups()[earlier, turn.language]):
            return []
    return [*filter(None, [_OPENINGS.get(turn.act)]), f"cue_{channel}_{kind}"]
