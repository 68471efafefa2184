import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def _away_from_home(tmp_path, monkeypatch):
    """Each test has its own folder and data, with the examples in reach."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def tool():
    """What the command-line tool prints."""
    return lambda *words: subprocess.check_output([os.environ["ARBITRO"], *words], text=True)


@pytest.fixture
def python():
    """What another Python prints."""
    return lambda *words, **named: subprocess.check_output(
        [sys.executable, *map(str, words)], text=True, **named
    )
