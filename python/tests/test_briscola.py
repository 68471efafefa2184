"""The environment, and functions as contestants."""

import dataclasses
import os
import re

import gymnasium
import numpy as np
import pytest

from arbitro import Refusal, briscola
from arbitro.briscola import CARDS, Turn
from arbitro.briscola.env import PLAYERS, POINTS, VectorEnv
from arbitro.briscola.gym import GymnasiumEnv


def first_cards(infos):
    return infos["action_mask"].argmax(axis=1)


def names(cards):
    return " ".join(CARDS[card] for card in np.flatnonzero(cards))


def play(env, steps, **reset):
    history = [env.reset(**reset)]
    for _ in range(steps):
        history.append(env.step(first_cards(history[-1][-1])))
    return history


def observations(env, steps, **reset):
    return np.array([each[0] for each in play(env, steps, **reset)])


def test_cards_have_their_points():
    assert dict(zip(CARDS, POINTS, strict=True)) == {
        each.card: each.points for each in briscola.cards().cards
    }


def test_a_game_depends_only_on_its_seed():
    many = observations(VectorEnv(5), 50, seed=7)
    assert (many[:, 3:4] == observations(VectorEnv(1), 50, seed=10)).all()
    assert (many[:, [4, 0]] == observations(VectorEnv(2), 50, seed=[11, 7])).all()
    assert (VectorEnv(5).reset()[0] != VectorEnv(5).reset()[0]).any()


@pytest.mark.parametrize("seats", [2, 4])
def test_a_turn_has_the_environments_observation(seats):
    history = play(VectorEnv(8, seats=seats, opponent=None), 39, seed=1)
    for game in range(8):
        played = []
        for seen, *_, infos in history:
            sets = seen[game, :-8].reshape(-1, 40)
            options = {
                "turn_up": names(sets[1]),
                "hand": names(sets[0]),
                "played": " ".join(played),
            }
            if seats == 4 and seen[game, -2] == 0:
                options["partner"] = names(sets[6])
            assert (Turn(seats=seats, **options).observation == seen[game]).all()
            played.append(CARDS[first_cards(infos)[game]])


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("player", PLAYERS)
def test_each_level_plays_to_the_end(player, seats):
    env = VectorEnv(
        3, seats=seats, opponent=player, partner=player if seats == 4 else None, budget=5
    )
    *earlier, (seen, rewards, ended, cut, infos) = play(env, 40 // seats, seed=1)
    assert (ended.all(), cut.any(), any(each[2].any() for each in earlier[1:])) == (
        True,
        False,
        False,
    )
    assert (rewards == np.sign(seen[:, -4].astype(int) - 60)).all()
    seen, rewards, ended, _, infos = env.step(first_cards(infos))
    assert not np.any([rewards, ended, seen[:, -1]])


def test_the_opponent_is_the_one_that_is_named():
    scores = [
        play(VectorEnv(400, opponent=each), 20, seed=1)[-1][1].mean()
        for each in ("random", "greedy")
    ]
    assert scores[0] > scores[1] + 0.3


def test_same_step_gives_the_final_observation():
    seen, *_, infos = play(VectorEnv(4, autoreset_mode="SameStep"), 20, seed=1)[-1]
    later = observations(VectorEnv(4), 21, seed=1)
    assert infos["_final_obs"].all()
    assert (infos["final_obs"] == later[20]).all()
    assert (seen == later[21]).all()


def test_a_mask_resets_only_some_games():
    env = VectorEnv(2)
    before = observations(env, 3, seed=1)[-1]
    seen, _ = env.reset(options={"reset_mask": np.array([False, True])})
    assert (seen[0] == before[0]).all()
    assert list(seen[:, -1]) == [3, 0]


def test_it_writes_into_the_callers_arrays():
    env, rollout = VectorEnv(4), np.zeros((3, 4, 248), np.uint8)
    outs = [dataclasses.replace(env.new_arrays(), observations=row) for row in rollout]
    *_, infos = env.reset(seed=1, out=outs[0])
    for out in outs[1:]:
        *_, infos = env.step(first_cards(infos), out=out)
    assert (rollout == observations(env, 2, seed=1)).all()
    for wrong in (
        rollout[0, :3],
        rollout[0].astype(int),
        np.asfortranarray(rollout[0]),
        np.broadcast_to(rollout[0], (4, 248)),
    ):
        with pytest.raises(ValueError, match="observations must be"):
            env.reset(out=dataclasses.replace(outs[0], observations=wrong))


def test_wrong_use_is_refused():
    with VectorEnv(2) as env:
        with pytest.raises(Refusal, match="reset"):
            env.step([0, 0])
        with pytest.raises(ValueError, match="resetmask"):
            env.reset(options={"resetmask": [True, True]})
        _, infos = env.reset(seed=1)
        with pytest.raises(Refusal, match="game 0") as caught:
            env.step(infos["action_mask"].argmin(axis=1))
        assert caught.value.code == "env-card-not-held"
        for actions in ([0], [0.0, 1.0], [[0, 1]]):
            with pytest.raises(ValueError, match="actions must have"):
                env.step(actions)
    with pytest.raises(ValueError, match="closed"):
        env.reset()
    for wrong in (
        {"num_envs": 0},
        {"seats": 3},
        {"opponent": "best"},
        {"partner": "hard"},
        {"budget": 1 << 64},
    ):
        with pytest.raises(ValueError, match=r"one of|from 1 to|seats=4|above 0"):
            VectorEnv(**{"num_envs": 1, **wrong})


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_gymnasiums_wrappers_take_it(mode):
    inner = GymnasiumEnv(VectorEnv(4, autoreset_mode=mode))
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(inner)
    history = play(env, 20, seed=1)
    assert all(each[0] in env.observation_space for each in history)
    assert list(history[-1][-1]["episode"]["l"]) == [20] * 4
    assert (
        len(gymnasium.wrappers.vector.DictInfoToList(inner).step(first_cards(history[-1][-1]))[-1])
        == 4
    )


@pytest.mark.parametrize(
    "options", [{}, {"seats": 3}, {"seats": 4}, {"rules": "swap", "match": "two-rounds"}]
)
def test_a_function_plays_as_a_program_does(options):
    def greedy(turn):
        return briscola.best(level="greedy", **turn.options)

    ours, theirs = (
        briscola.arena(each, "random", games=12, seed=1, **options) for each in (greedy, "greedy")
    )
    assert ours.players == ["greedy (Python)", "random"]
    assert (ours.wins, ours.points) == (theirs.wins, theirs.points)


def test_a_contestant_returns_a_name_or_a_number():
    by_name, by_number = (
        briscola.arena(each, "greedy", games=20, seed=1)
        for each in (
            lambda turn: min(turn.hand, key=CARDS.index),
            lambda turn: turn.observation[:40].argmax(),
        )
    )
    assert (by_name.wins, by_name.points) == (by_number.wins, by_number.points)


def test_the_text_of_an_arena_calls_no_contestant_again():
    rng, turns = np.random.default_rng(), []

    def anyhow(turn):
        turns.append(turn)
        return rng.choice(turn.hand)

    result = briscola.arena(anyhow, anyhow, games=40)
    assert f"{result.wins} won, {result.draws} drawn" in str(result)
    assert len(turns) == 40 * 40


def test_a_contestants_faults_are_raised():
    with pytest.raises(ZeroDivisionError):
        briscola.arena(lambda _turn: 1 / 0, "random")
    with pytest.raises(TypeError, match="not True"):
        briscola.arena(lambda _turn: True, "random")
    with pytest.raises(Refusal, match="does not hold") as caught:
        briscola.arena("random", lambda turn: turn.turn_up)
    assert caught.value.place.operand == 2


def test_a_program_may_be_a_contestant():
    assert (
        briscola.arena(f"{os.environ['ARBITRO']} batch", "random", games=2, rules="bisca").games
        == 2
    )


def test_the_example_learns(python, root):
    printed = python(root / "examples/learn_briscola.py", 30)
    assert float(re.search(r"scores ([\d.]+)% .* against random", printed)[1]) > 70
