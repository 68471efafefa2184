"""Installing the package, its names, and its manual."""

import doctest
import importlib
import inspect
import os
import pkgutil
from pathlib import Path

import pytest

import arbitro

ASK = "import arbitro; print(arbitro.pokemon.duel(3, 6).winner, arbitro.__file__)"


def test_the_tests_have_the_installed_wheel(root, tool):
    assert Path(arbitro.__file__).is_relative_to(root / "build")
    assert arbitro.__version__ in tool("--version")


def test_it_needs_nothing_but_python(python):
    """Without site-packages there is no NumPy."""
    more = "; print(arbitro.briscola.arena(lambda turn: turn.hand[0], 'random', games=2).games)"
    assert python("-S", "-c", ASK + more).split() == ["6", arbitro.__file__, "2"]


def test_it_installs_from_git(python, root, tmp_path):
    """The wheel was made from the source archive. This is of the last commit, and unoptimised."""
    options = ["--no-index", "--no-build-isolation", "-Ccmake.define.CMAKE_C_FLAGS_RELEASE=-O0"]
    python("-m", "pip", "install", *options, "--target", tmp_path, f"git+file://{root}")
    printed = python("-S", "-c", ASK, env={"PYTHONPATH": str(tmp_path)})
    assert printed.split() == ["6", str(tmp_path / "arbitro/__init__.py")]


def public_names():
    for found in pkgutil.walk_packages(arbitro.__path__, "arbitro."):
        if "._" not in found.name and not found.name.endswith((".answers", ".functions")):
            yield from names_in(importlib.import_module(found.name))
    yield from names_in(arbitro)


def names_in(module):
    """The commands' options and keys are pinned with the tool's."""
    names = getattr(module, "__all__", None) or [name for name in vars(module) if name[0] != "_"]
    for name in names:
        thing, path = getattr(module, name), f"{module.__name__}.{name}"
        if inspect.ismodule(thing):
            continue
        yield path
        if not getattr(thing, "__module__", "").endswith((".answers", ".functions", "typing")):
            yield from members_of(thing, path)


def members_of(thing, path):
    if inspect.isfunction(thing):
        yield from (
            f"{path}({name})" for name in inspect.signature(thing).parameters if name != "self"
        )
    elif inspect.isclass(thing) and thing.__module__.startswith("arbitro"):
        for name in {*vars(thing), *vars(thing).get("__annotations__", [])}:
            if name[0] != "_":
                yield f"{path}.{name}"
            if name[0] != "_" or name == "__init__":
                yield from members_of(vars(thing).get(name), f"{path}.{name}")


def test_the_names_are_those_that_were_released():
    """With UPDATE=1, what is new is added to the list."""
    path, now = Path(__file__).with_name("interface.txt"), set(public_names())
    assert set(path.read_text().split()) <= now
    if "UPDATE" in os.environ:
        path.write_text("".join(f"{name}\n" for name in sorted(now)))
    assert set(path.read_text().split()) == now


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual_is_true(root, page):
    text = (root / page).read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (results.failed, results.attempted > 0) == (0, True)
