import re

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from models.language import words
from models.visad.content_words import content_words
from models.visad.layers import NONE, AddedLayers, Posts
from models.visad.mapping import hinge
from models.visad.prompt import Message, Pair
from models.visad.sampling import Sampler
from models.visad.variant import Variant


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Oh yes, we've quickly painted the dog's old kennel!", "quickly painted dog old kennel"),
        ("They flew to Lisbon. It was what it was.", "flew lisbon"),
        ("我的小狗在海灘上奔跑", "小狗 海滩 奔跑"),
        ("😀 123", ""),
    ],
)
def test_content_words(text, expected):
    assert content_words(text) == expected.split()


@given(
    st.text()
    | st.lists(
        st.sampled_from(re.findall(r"\w+", "a red cat ran 的 猫 big tree sky hat fox egg jam"))
    ).map(" ".join)
)
def test_there_are_at_most_eight_content_words_each_once(text):
    found = content_words(text)
    assert len(found) == len(set(found)) <= 8


def test_equation_3_worked_by_hand():
    losses = hinge(torch.tensor(0.6), torch.tensor([0.1, 0.5, 0.7]), margin=0.4)
    assert losses.tolist() == pytest.approx([0, 0.3, 0.5])


def test_a_word_and_its_translation_see_alike(bot):
    table = bot.resources.image_table
    english, chinese = (
        table.vectors[table.nearest(some.split())]
        for some in ("dog beach guitar snow", "狗 海滩 吉他 雪")
    )
    assert (english @ chinese.T).argmax(1).tolist() == [0, 1, 2, 3]


@pytest.mark.parametrize("variant", Variant)
def test_each_variant_looks_only_at_what_the_paper_gives_it(variant):
    torch.manual_seed(0)
    layers = AddedLayers(variant, (16, 32), torch.randn(10, 128), 5).eval()
    layers.word_vectors, layers.word_images = torch.randn(5, 128), torch.tensor([0, 1, 2, 2, 3])
    states, text = torch.randn(1, 3, 32), torch.randn(1, 4, 16)

    def decode(post_image, reply_word):
        def row(first):
            return torch.tensor([[first] + [NONE] * 7])

        posts = Posts(text, row(post_image), row(NONE), torch.tensor([True]))
        memory = layers.impression_memory(posts, layers.encode(posts), row(reply_word))
        return layers(states, memory, layers.encode(posts))

    assert torch.equal(decode(5, 1), states)  # The gates start closed.
    layers.gates.data[0] = 1
    layers.word_decoder.bias.data[0] = 100  # Every word is unexpected, so each counts in full.
    sees_pvi = not torch.equal(decode(5, 2), decode(6, 2))
    sees_rvi = not torch.equal(decode(5, 2), decode(5, 4))
    sees_word = not torch.equal(decode(5, 2), decode(5, 3))  # Two words with one photograph.
    assert (sees_pvi, sees_rvi, sees_word) == {
        "VisAD": (False, True, False),
        "1DE-orig": (False, False, False),
        "1DE-PVI": (True, False, False),
        "2DE-PVI": (True, False, False),
        "2DE-CW": (False, True, True),
    }[variant]


@given(st.integers(0, 1000))
def test_no_phrase_of_four_tokens_is_said_twice(seed):
    draw = torch.Generator().manual_seed(seed)
    scores, earlier = (3 * torch.randn(100, generator=draw)).log_softmax(0), [1, 2, 3, 4, 5]
    sampler = Sampler(draw, [earlier])
    for _ in range(30):
        sampler.pick(scores)
    phrases = [tuple(ids[i : i + 4]) for ids in (earlier, sampler.ids) for i in range(len(ids) - 3)]
    assert len(set(phrases)) == len(phrases)


def test_four_different_replies_come_from_one_call_and_a_seed_repeats_them(generator):
    post = [Message("I spent the morning repotting my tomato plants")]
    assert len({draft.text for draft in generator.replies(post, 4, seed=1)}) == 4
    assert generator.replies(post, 4, seed=1) == generator.replies(post, 4, seed=1)


def test_changing_the_impressions_changes_what_the_reply_talks_about(generator):
    posts = [
        "What could I do this weekend?",
        "Give me an idea for a drawing",
        "Pick a topic for us",
    ]
    themes = ["dog", "beach", "guitar", "bike"]
    counts = torch.zeros(len(themes), len(themes))
    for row, theme in enumerate(themes):
        drafts = [d for post in posts for d in generator.replies([Message(post)], 4, 0, [theme])]
        for column, other in enumerate(themes):
            counts[row, column] = sum(other in " ".join(words(draft.text)) for draft in drafts)
    own, others = counts.diagonal().mean(), (counts.sum() - counts.trace()) / 12
    assert own >= 3 and own > 4 * others


def test_a_reply_is_likelier_with_its_own_impressions(generator):
    pair = Pair("What did you do on Sunday?", "I took the dog to the beach.")
    [(predicted, own)] = generator.surprisals([pair])
    assert own < predicted - 1


def test_the_mood_and_the_facts_reach_the_reply(generator):
    def texts(*notes):
        return [d.text for d in generator.replies([Message("I watched Rashomon", *notes)], 4, 0)]

    assert texts("happy") != texts("sad")
    told = texts("", "Rashomon was directed by Akira Kurosawa.")
    assert any("Kurosawa" in text for text in told)
