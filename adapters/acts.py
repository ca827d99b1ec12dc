"""Groups of the acts that the classifier hears. Its examples are in app/training/written."""

# These say nothing by themselves: their sense is in the turn before.
BARE = frozenset({"yes", "no", "unsure", "okay", "duration", "when", "reason"})
REACTIONS = frozenset({"okay", "wow", "laugh", "thanks", "yes", "no", "ask_more", "praise_bot"})
EMPTY = frozenset({"okay", "yes", "no", "unsure", "laugh"})
# These bring nothing new to talk about.
SLIGHT = BARE | REACTIONS | {"confused", "correct", "change_topic", "gibberish", "insult_bot"}
# These add to whatever is being talked about.
CONTINUING = BARE | {"thing", "detail", "difficulty", "praise_thing", "opinion", "named", "age"}
# These tell of the user's own life, and may or may not start a new subject.
TELLING = frozenset(
    {
        *("like", "did", "went", "ate", "watched", "got", "making", "learning", "plan", "trip"),
        *("wish", "habit", "doing", "job", "study", "pet", "person", "memory", "enjoyed"),
    }
)
ASKING_FOR_A_VIEW = frozenset({"ask_opinion", "ask_know", "talk_about"})
SEEKING_IDEAS = frozenset({"ask_advice", "ask_recommend", "ask_favourite", "undecided"})
# The written replies to these are all that they need.
ROUTINE = frozenset({"greet", "goodbye", "name", "ask_bot", "ask_fun", "gibberish", "change_topic"})
OPENING = frozenset({"greet", "ask_bot", "name"})
CLOSING = frozenset({"change_topic", "goodbye", "greet", "talk_about"})
GRIEF = frozenset({"bereavement", "grieving"})
GRAVE = GRIEF | {"breakup", "their_trouble", "low", "self_harm", "their_self_harm", "danger"}
SAFETY = frozenset({"self_harm", "their_self_harm", "danger", "improper"})
MILD = frozenset({"difficulty", "dislike", "correct", "wow", "insult_bot", "apology", "opinion"})

# How the odds of an act change once a conversation is under way.
MID_CONVERSATION = dict.fromkeys(("thing", "detail"), 2.0) | {"greet": 0.05, "gibberish": 0.5}
