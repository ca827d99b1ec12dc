"""Things from the graph that nobody asked a direct question about: asides and recommendations."""

from collections.abc import Iterator, Sequence

from knowledge.graph import Entity, Fact, KnowledgeGraph
from knowledge.linking import link
from knowledge.questions import cut, is_filler
from knowledge.schema import pattern, steps
from models.language import fold

_SIGHTS = ("landmark", "museum", "mountain", "lake")
# What can be recommended, by the words that ask for it. Nouns come before the vaguer verbs.
_WANTED = (
    ("films?|movies?|电影|影片|片子?", ("film",)),
    ("series|(?:tv )?shows?|电视剧|剧", ("series",)),
    ("books?|novels?|小说|书", ("book",)),
    ("(?:video )?games?|游戏", ("game",)),
    ("albums?|专辑", ("album",)),
    ("songs?|歌曲?(?!手)", ("song",)),
    ("bands?|singers?|artists?|musicians?|乐队|歌手", ("band", "musician")),
    ("music|音乐", ("song", "album", "composition")),
    ("dish(?:es)?|foods?|美食|小吃|菜", ("dish",)),
    ("places?|sights?|attractions?|景点|地方", _SIGHTS),
    ("watch(?:ing)?|看", ("film",)),
    ("read(?:ing)?|读", ("book",)),
    ("play(?:ing)?", ("game",)),
    ("listen(?:ing)?|好?听", ("song", "album", "composition")),
    ("eat(?:ing)?|好?吃", ("dish",)),
    ("see(?:ing)?|visit(?:ing)?|(?:to|i|we) (?:do|go)|好?玩", _SIGHTS),
)
_ANY_WANTED = "|".join(words for words, _ in _WANTED)
_SHARED_TASTE = ("genre", "author", "director", "performer", "composer", "origin")


def asides(entity: Entity, graph: KnowledgeGraph) -> Iterator[list[Fact]]:
    """Paths of one or two hops from an entity that are worth bringing up, the best first."""
    yield from ([fact] for fact in graph.follow(entity, "note"))
    chatty = [step for step in steps().values() if "chatty" in step.traits]
    for step in chatty:
        facts = graph.follow(entity, step.relation, step.backwards)[:3]
        if not facts or step.relation == "note":
            continue
        if len(facts) == 1 and not step.backwards and "locates" in step.traits:
            # From a work to its maker, and on to another of their works.
            others = [f for f in graph.follow(facts[0].end, step.relation, True) if f.end != entity]
            facts += others[:2]
        yield facts
    for fact in graph.facts(entity):
        if fact.relation in _SHARED_TASTE[1:5]:
            yield from ([fact, note] for note in graph.follow(fact.end, "note"))


def recommendations(
    request: str, graph: KnowledgeGraph, focus: Sequence[Entity], likes: Sequence[str]
) -> list[list[Entity]]:
    """What fits a request, in tiers, the closest to the user's tastes first.

    Empty unless all of the request is understood: "a film for a six-year-old" gets nothing.
    """
    text = fold(request)
    asks = pattern("WANTS").search(text) and not pattern("NOT_ASKING").search(text)
    if not asks or not pattern("RECOMMEND").search(text):
        return []
    mentions = [m for m in link(request, graph, focus) if m.sure or m.entity.kind == "genre"]
    rest = text
    for mention in mentions:
        rest = cut(rest, mention)
    asked_for = (kinds for words, kinds in _WANTED if pattern(words).search(text))
    wanted: tuple[str, ...] = next(asked_for, ())
    for genre in (m.entity for m in mentions if m.entity.kind == "genre" and not wanted):
        wanted = tuple({f.end.kind: 1 for f in graph.follow(genre, "genre", True)})  # "Some jazz".
    if not wanted or not is_filler(rest, f"RECOMMEND|RECOMMEND_FILLER|THERE|{_ANY_WANTED}|do|go"):
        return []
    limits = [set(mention.readings) for mention in mentions]
    sightseeing = wanted == _SIGHTS and not pattern("do|go").search(rest)
    if pattern("THERE").search(rest) or (not limits and sightseeing and focus):
        limits.append(set(focus))
    outright = pattern("recommend\\w*|suggest\\w*|推荐").search(text)
    if not limits and not outright and {"dish", "landmark"} & set(wanted):
        return []  # "What should I eat?" and "What should I do?" are small talk.
    named = {entity for limit in limits for entity in limit}
    tastes = [mention.entity for like in likes for mention in link(like, graph)]
    liked = {tie for entity in tastes for tie in _ties(entity, graph)}
    tiers: dict[int, list[Entity]] = {}
    for entity in (e for kind in wanted for e in graph.of_kind(kind)):
        ties = _ties(entity, graph)
        fits = all(ties & _meant(limit, wanted, graph) for limit in limits)
        if fits and entity not in named and entity not in tastes and graph.follow(entity, "about"):
            tiers.setdefault(len(ties & liked), []).append(entity)
    return [tiers[closeness] for closeness in sorted(tiers, reverse=True)]


def _ties(entity: Entity, graph: KnowledgeGraph) -> set[Entity]:
    """The entity, what it points to, and its maker's genre and country."""
    near = graph.neighbours(entity)
    makers = [f.end for f in graph.facts(entity) if f.relation in ("performer", "author")]
    taste = ("nationality", "country", *(["genre"] if entity.kind in ("song", "album") else []))
    return {entity, *near, *(f.end for m in makers for f in graph.facts(m) if f.relation in taste)}


def _meant(limit: set[Entity], wanted: Sequence[str], graph: KnowledgeGraph) -> set[Entity]:
    """ "A film like Alien" means one that shares its genre or its maker."""
    examples = [entity for entity in limit if entity.kind in wanted]
    return limit | {f.end for e in examples for f in graph.facts(e) if f.relation in _SHARED_TASTE}
