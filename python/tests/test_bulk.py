"""The bulk calls, beside the commands one at a time."""

import itertools

import numpy as np
import pytest

from arbitro import Refusal, magic, pokemon
from arbitro.magic.bulk import duels as magic_duels
from arbitro.pokemon.bulk import all_duels, damage_rolls, duels


@pytest.mark.parametrize(
    ("rules", "count"),
    [({}, 1025), ({"gen": 1}, 151), ({"classic": True}, 100), ({"gen": 4, "inverse": True}, 493)],
)
def test_all_duels(rules, count):
    found = all_duels(**rules)
    assert found.winner.shape == (count, count)
    assert (found.margin == -found.margin.T).all()
    for at in map(tuple, np.random.default_rng(1).integers(count, size=(200, 2))):
        one = pokemon.duel(at[0] + 1, at[1] + 1, **rules)
        assert (found.winner[at], found.side[at], list(found.scores[at])) == (
            one.winner,
            one.side,
            one.scores,
        )


def test_names_and_numbers_broadcast():
    assert duels([["Venusaur"], ["Rotom-Wash"]], [6, 9]).side.tolist() == [[2, 1], [1, 1]]
    assert duels(3, np.array(["Charizard", 6], object)).winner.tolist() == [6, 6]
    assert duels(3, 6).winner == 6
    assert duels([], 6).winner.shape == (0,)


@pytest.mark.parametrize("wrong", [0, 152, 1 << 40, 2.5, "Mewthree"])
def test_a_pokemon_that_is_not_there_is_refused(wrong):
    with pytest.raises(Refusal) as caught:
        duels(1, [wrong], gen=1)
    assert caught.value.place.operand == 2


@pytest.mark.parametrize(
    ("rules", "moves"),
    [(9, ["Earthquake", "Seismic Toss", "Rock Blast"]), (2, ["Surf", "Hidden Power Ice"])],
)
def test_damage_rolls(rules, moves):
    sides = ["Snorlax @ Leftovers", "Gengar", "+1 SpA Zapdos"]
    found = damage_rolls(
        np.c_[sides][..., np.newaxis], np.c_[moves], sides, rules=rules, field="rain"
    )
    for at in np.ndindex(found.hp.shape):
        one = pokemon.damage(sides[at[0]], moves[at[1]], sides[at[2]], gen=rules, weather="rain")
        assert list(found.rolls[at].compressed()) == one.rolls
        assert (found.min[at], found.max[at], found.reliable[at]) == (
            one.rolls[0],
            one.rolls[-1],
            one.reliable,
        )


def test_a_wrong_set_move_or_field_is_refused():
    for ask in (
        lambda: damage_rolls(["Mew", "Mewthree"], "Surf", "Muk"),
        lambda: damage_rolls("Mew", "Moonblast", "Muk", rules=3),
        lambda: damage_rolls("Mew", "Surf", "Muk", field="fog of war"),
        lambda: damage_rolls("Mew", "Surf", "Muk", rules="gen0"),
    ):
        with pytest.raises(Refusal):
            ask()


def test_magic_duels():
    creatures = list(itertools.product(range(4), range(1, 4), ["", "D", "F", "DI"]))
    sizes, letters = np.array([each[:2] for each in creatures]), [each[2] for each in creatures]
    found = magic_duels(
        sizes[:, np.newaxis], sizes, first_abilities=np.c_[letters], second_abilities=letters
    )
    assert found.tolist() == [
        [magic.duel([one, other]).outcome for other in creatures] for one in creatures
    ]


def test_a_wrong_creature_is_named():
    with pytest.raises(Refusal, match=r"element \[1\]"):
        magic_duels([[1, 1], [1, -5]], [2, 2])
    with pytest.raises(Refusal):
        magic_duels([1, 1], [2, 2], first_abilities="?")
    with pytest.raises(OverflowError):
        magic_duels([1 << 32, 1], [2, 2])
