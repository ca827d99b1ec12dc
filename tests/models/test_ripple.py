import math

import pytest
import torch
from torch import tensor

from models.ripple import (
    CUES,
    LIKENESSES,
    Hop,
    RippleNetwork,
    attention,
    content_friendliness,
    knowledge,
    response,
)
from models.transd import Embedded, distance, distances, project


def test_projection_is_the_mapping_matrix():
    # M = r_p h_pᵀ + I = [[2, 0], [2, 1]], and M·(1, 2) = (2, 4).
    head = Embedded(tensor([1.0, 2.0]), tensor([1.0, 0.0]))
    relation = Embedded(tensor([0.0, -1.0]), tensor([1.0, 2.0]))
    tail = Embedded(tensor([2.0, 1.0]), tensor([0.0, 0.0]))
    assert project(head, relation).tolist() == [2, 4]
    assert distance(head, relation, tail) == 4  # (2, 4) + (0, -1) - (2, 1) = (0, 2)


def test_equations_10_to_14_worked_by_hand():
    v = tensor([[1.0, 0.0]])
    p = attention(v, tensor([[math.log(3), 5.0], [0.0, -5.0]]), torch.zeros(2))
    assert p[0].tolist() == pytest.approx([0.75, 0.25])
    first = response(p, tensor([[2.0, 0.0], [0.0, 4.0]]))
    assert first[0].tolist() == pytest.approx([1.5, 1.0])
    o_dot_v = knowledge(p, tensor([[2.0, 0.0]])) + 0.5  # The tails' products with v, and a hop.
    assert o_dot_v.item() == pytest.approx(2)
    assert content_friendliness(o_dot_v, tensor(math.log(4) - 2)).item() == pytest.approx(0.8)


def test_the_question_breaks_a_tie_between_relations():
    p = attention(tensor([[1.0, 0.0]]), torch.ones(2, 2), tensor([0.0, math.log(9)]))
    assert p[0].tolist() == pytest.approx([0.1, 0.9])


def test_the_network_over_two_hops_worked_by_hand():
    network = RippleNetwork(2).requires_grad_(False)
    for parameter in network.parameters():
        parameter.zero_()  # Every mapping is then the identity, and every gain 1.
    network.weights.bias[[1 + LIKENESSES, 3 + 2 * LIKENESSES]] = 1  # Only tᵀv counts, in both.
    x, y, cues = [1.0, 0.0], [0.0, 1.0], torch.zeros(2, CUES)
    hops = [
        Hop(tensor([x, x]), torch.zeros(2, 2), tensor([x, y]), cues),
        Hop(tensor([x, y]), torch.zeros(2, 2), tensor([y, x]), cues),
    ]
    in_words = [torch.zeros(1, 2, LIKENESSES)] * 2
    # Hop 1: logits (1 + 1, 1 + 0), so o¹ = (a, 1 - a). Hop 2 is asked by o¹: (a + 0, 1 - a + 1).
    a = 1 / (1 + math.exp(-1))
    b = 1 / (1 + math.exp(a - (2 - a)))
    assert network(tensor([x]), torch.zeros(2), hops, in_words).item() == pytest.approx(a + b)
    assert network(tensor([x]), torch.zeros(2), [], []).item() == 0


def test_all_distances_at_once_are_each_distance():
    torch.manual_seed(0)
    heads, relations, tails = (Embedded(*torch.randn(2, count, 4)) for count in (3, 3, 5))
    each = distance(*(Embedded(*(v[:, None] for v in part)) for part in (heads, relations)), tails)
    assert torch.allclose(distances(heads, relations, tails), each, rtol=1e-4)
