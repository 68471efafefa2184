"""The generated functions and types, beside the tool."""

import copy
import functools
import inspect
import json
import keyword
import pickle
import shlex
import types
import typing
from pathlib import Path

import pytest

import arbitro
from arbitro import Answer, Contents, Refusal, briscola, magic, pokemon

LINES = (Path(__file__).parents[2] / "tests/commands/questions.txt").read_text().splitlines()
QUESTIONS = [line for line in LINES if line and not line.startswith("#")]
COMMANDS = [each for each in arbitro.general.commands().commands if not each.interactive]


def name_in_python(name):
    name = name.replace("-", "_").replace(" ", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


def function_of(command):
    return getattr(getattr(arbitro, command.game or "general"), name_in_python(command.name))


def call(words):
    """The function that the tool's words name, with their operands and options."""
    for command in COMMANDS:
        opening = f"{command.game or ''} {command.name}".split()
        if words[: len(opening)] == opening:
            break
    options = {f"--{each.name}": each for each in command.options}
    options |= {f"-{each.letter}": each for each in command.options}
    operands, named, rest = [], {}, iter(words[len(opening) :])
    for word in rest:
        if option := options.get(word):
            name, value = name_in_python(option.name), next(rest) if option.value else True
            named[name] = [*named.get(name, []), value] if option.repeats else value
        else:
            operands.append(word)
    return function_of(command)(*operands, **named)


def has_type(value, hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return any(has_type(value, each) for each in arguments)
    if origin is typing.Literal:
        return value in arguments
    if origin in (list, dict):
        items = value.values() if isinstance(value, dict) else value
        return type(value) is origin and all(has_type(item, arguments[-1]) for item in items)
    if type(value) is hint and isinstance(value, Answer):
        fields = typing.get_type_hints(hint)
        assert set(map(name_in_python, value.to_dict())) <= set(fields)
        return all(has_type(getattr(value, name), fields[name]) for name in fields)
    return type(value) is hint


@pytest.mark.parametrize("question", QUESTIONS)
def test_an_answer_is_the_tools_and_has_its_types(question, tool):
    words = [word for word in shlex.split(question) if word != "--json"]
    answer = call([*words, "--explain"])
    assert answer.to_dict() == json.loads(tool(*words, "--explain", "--json"))
    assert has_type(answer, type(answer))
    assert tool(*words).rstrip("\n") in str(call(words))


def test_each_option_is_a_keyword():
    of_output = {"json", "csv", "record", "help", "version"}
    for command in COMMANDS:
        names = {name_in_python(each.name) for each in command.options} - of_output
        parameters = inspect.signature(function_of(command)).parameters
        assert names == set(parameters) - {"operands", "progress"}
        assert typing.get_type_hints(function_of(command))["return"]


def test_lists_stand_for_piles_brackets_and_repeated_options():
    assert briscola.score(["Ah", "3h"], ("Kd",)).points == [21, 4]
    assert magic.duel([[2, 2], [1, 1, "DF"]]).verdict == "1st Dies"
    assert magic.combat(attacker=["2/2", "3/3"], life=5) == magic.combat(
        Contents("Attackers:\n2/2\n3/3\nBlockers: life 5\n")
    )
    position = {"turn_up": "7s", "level": "greedy"}
    assert briscola.best(hand=["Ah", "2s", "Kd"], played=[], **position) == briscola.best(
        hand="Ah 2s Kd", **position
    )


def test_a_value_is_never_taken_for_an_option():
    for ask in (lambda: pokemon.duel("--help", 3), lambda: pokemon.duel(3, 6, gen="--help")):
        with pytest.raises(Refusal, match="help"):
            ask()


def test_what_is_no_word_is_refused():
    with pytest.raises(ValueError, match="null"):
        pokemon.duel("Mew\0two", 3)
    for value in (None, b"Mew", {"name": "Mew"}):
        with pytest.raises(TypeError):
            pokemon.duel(value, 3)


def test_an_empty_pool_is_not_the_whole_dex():
    for option in ("pool", "against"):
        with pytest.raises(Refusal, match="no Pokémon"):
            pokemon.rank(**{option: []})
    assert pokemon.rank(without=[], top=1) == pokemon.rank(top=1)


def test_lists_of_sets_and_of_hands_stay_apart():
    sets = ["Garchomp @ Leftovers\n- Earthquake", "Mew @ Life Orb\n- Surf"]
    assert [each.name for each in pokemon.team(sets).teams[0].members] == ["Garchomp", "Mew"]
    assert briscola.replay(hands=["Ah", "2s"], trump="s").hands == [["Ah"], ["2s"]]


def test_flags_and_values_are_not_confused():
    ask = functools.partial(pokemon.damage, "Garchomp", "Outrage", "Heatran")
    assert ask(crit=1, hp=100.0) == ask(crit=True, hp=100) != ask(crit=0, hp=100)
    for wrong in ({"tera": True}, {"item": False}, {"crit": "no"}):
        with pytest.raises(TypeError, match=f"^{next(iter(wrong))}: "):
            ask(**wrong)


def test_the_text_is_from_the_same_cards(monkeypatch, tmp_path):
    magic.cards_import("examples/cards.json")
    answer = magic.card("Gatstaf Howler")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "other"))
    assert str(answer).startswith("Gatstaf Howler 3/3")


def test_the_text_of_an_unproven_search_on_threads_has_a_warning():
    sizes = [f"{1 + at % 5}/{1 + at * 3 % 7} worth {at}" for at in range(20)]
    for threads in (1, 2):
        answer = magic.block(attacker=sizes, blocker=sizes, budget=20_000, threads=threads)
        assert (answer.proven, "second search" in str(answer)) == (False, threads == 2)


def test_a_refusal_has_its_code_and_place():
    with pytest.raises(Refusal, match="line 3") as caught:
        magic.combat(Contents("Attackers:\n2/2\n3/3 flyng\n"))
    for refusal in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (refusal.kind, refusal.place.line, refusal.place.option) == ("unknown", 3, None)
        assert (refusal.code, refusal.arguments["text"]) == ("unknown-name", "flyng")


def test_an_answer_is_a_value():
    answer = pokemon.duel(3, 6)
    assert pickle.loads(pickle.dumps(answer)) == copy.deepcopy(answer) == answer
    assert answer != pokemon.duel(6, 3)
    assert repr(answer).startswith("Duel(winner=6, side=2, ")
    assert "winner" in dir(answer)
    with pytest.raises(AttributeError, match="winer"):
        _ = answer.winer
    with pytest.raises(AttributeError):
        answer.winner = 3


def test_a_notebook_shows_the_text_of_this_very_answer():
    state, shown = briscola.deal(), []
    state._repr_pretty_(types.SimpleNamespace(text=shown.append), False)
    assert shown == [state.record.rstrip()]


def test_the_text_is_not_that_of_a_file_that_has_changed(tmp_path):
    board = tmp_path / "board.txt"
    board.write_text("Attackers:\n2/2\n")
    answer = magic.combat(board)
    board.write_text("Attackers:\n17/17\n")
    assert "'defender_life': 18" in str(answer)


def test_showing_an_answer_saves_nothing(tmp_path):
    answer = magic.cards_import("examples/cards.json")
    index = tmp_path / "data/arbitro/magic-cards.index"
    index.unlink()
    assert "'creatures': 6" in str(answer)
    assert not index.exists()


def test_execute_gives_streams_and_other_forms():
    assert (
        arbitro.execute("pokemon", "duel", "-", input="3 6\n1 4\n") == "6 Charizard\n4 Charmander\n"
    )
    first, second = arbitro.execute("batch", input="briscola deal\n" * 2).splitlines()
    assert first != second
    with pytest.raises(Refusal, match="xx"):
        arbitro.execute("pokemon", "duel", "3", "xx")
    with pytest.raises(Refusal) as caught:
        arbitro.execute("pokemon", "duel", "-", "--json", input="3 6\n3 xx\n1 4\n")
    assert (caught.value.place.line, len(caught.value.output.splitlines())) == (2, 3)
    with pytest.raises(Refusal, match="execute"):
        pokemon.duel("-")
