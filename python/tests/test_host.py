"""Threads, Ctrl-C, progress, files and downloads."""

import functools
import gc
import gzip
import hashlib
import http.server
import json
import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from arbitro import Contents, Refusal, briscola, magic, pokemon
from arbitro.briscola.env import VectorEnv


def endless(**more):
    return briscola.arena("hard", "hard", games=100_000_000, budget=50, **more)


def test_threads_get_the_answers_of_one():
    def ask(number):
        return pokemon.counters(number, top=3), briscola.arena(
            "easy", "random", games=20, seed=number
        )

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(1, 60))) == list(map(ask, range(1, 60)))


def test_python_goes_on_during_a_call():
    """With so long an interval, this thread gets the GIL back only if the call releases it."""
    has_begun, has_run, interval = threading.Event(), threading.Event(), sys.getswitchinterval()

    def progress(*_):
        has_begun.set()
        return np.bool_(not has_run.is_set())

    sys.setswitchinterval(1000)
    try:
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(
                briscola.arena, "greedy", "random", games=5_000_000, progress=progress
            )
            has_begun.wait()
            has_run.set()
            assert 0 < answer.result().games < 5_000_000
    finally:
        sys.setswitchinterval(interval)


def spin(_turn):
    while True:
        pass


@pytest.mark.parametrize(
    "work",
    [
        endless,
        lambda: magic.combat(f"/dev/fd/{os.pipe()[0]}"),
        lambda: briscola.arena(spin, "random"),
        lambda: briscola.arena(lambda _turn: endless(), "random"),
        lambda: VectorEnv(100_000, opponent="expert", budget=200).reset(),
    ],
)
def test_ctrl_c_ends_a_call(work):
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_no_signals_exception_is_lost_at_any_moment_of_a_call():
    """Python itself drops one that is raised in a finalizer, so no garbage is collected."""

    def time_out(*_):
        raise TimeoutError

    def keep_asking(delay):
        signal.setitimer(signal.ITIMER_REAL, delay)
        for _ in range(100_000):
            assert magic.combat(Contents("Attackers:\n2/2\n")).defender_life == 18

    before = signal.signal(signal.SIGALRM, time_out)
    gc.disable()
    try:
        for step in range(1, 500):
            with pytest.raises(TimeoutError):
                keep_asking(step * 2e-6)
    finally:
        gc.enable()
        signal.signal(signal.SIGALRM, before)


def test_an_exception_from_progress_is_raised():
    with pytest.raises(ZeroDivisionError):
        endless(progress=lambda *_: 1 / 0)


def test_files_may_be_zipped_and_in_memory(root):
    log, cards = (
        (root / "examples" / name).read_bytes() for name in ("arena.log", "arena-cards.json")
    )
    answer = magic.log(Contents(gzip.compress(log)), cards=Contents(gzip.compress(cards)))
    assert answer == magic.log("examples/arena.log", cards=root / "examples/arena-cards.json")
    assert answer.mistakes == 3


def test_cards_are_shared_with_the_tool(tool):
    magic.cards_import("examples/cards.json")
    assert tool("magic", "card", "Gatstaf Howler").startswith("Gatstaf Howler 3/3")


def test_arrays_of_numpy_are_lists():
    assert magic.duel(np.array([[2, 2], [1, 1]])).verdict == "2nd Dies"
    assert pokemon.duel(np.int64(3), np.str_("Charizard")).winner == 6


class Files(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/cut":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Length", "100")
        return self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path, root, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(
        ("127.0.0.1", 0), functools.partial(Files, directory=tmp_path)
    ) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        cards = gzip.compress((root / "examples/cards.json").read_bytes())
        (tmp_path / "cards.gz").write_bytes(cards)
        (tmp_path / "cards.gz.sha256").write_text(hashlib.sha256(cards).hexdigest())
        listing = {"object": "bulk_data", "jsonl_download_uri": f"{address}/cards.gz"}
        (tmp_path / "bulk").write_text(json.dumps(listing))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield address
        server.shutdown()


def test_cards_are_downloaded(site):
    assert magic.cards_update(url=f"{site}/bulk").creatures == 6
    assert not magic.cards_update(url=f"{site}/bulk").downloaded
    assert magic.cards_update(url=f"{site}/cards.gz", source="mtgjson", force=True).downloaded
    assert magic.card("Gatstaf Howler").power == 3


@pytest.mark.parametrize(("name", "cause"), [("absent", "404"), ("cut", "cut off")])
def test_a_failed_download_is_refused(site, name, cause):
    with pytest.raises(Refusal, match=cause):
        magic.cards_update(url=f"{site}/{name}")
