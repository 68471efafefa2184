"""The C library, and the declarations of its headers. ctypes releases the GIL around each call."""

from ctypes import (
    CDLL,
    CFUNCTYPE,
    POINTER,
    Structure,
    c_bool,
    c_char,
    c_char_p,
    c_int,
    c_int64,
    c_size_t,
    c_uint,
    c_uint8,
    c_uint64,
    c_void_p,
    py_object,
)
from enum import IntEnum
from pathlib import Path
from typing import Any

MESSAGE_SIZE = 400


class Status(IntEnum):
    OK = 0
    SYNTAX = 1
    UNKNOWN = 2
    ILLEGAL = 3
    LIMIT = 4
    IO = 5
    USAGE = 6


class Error(Structure):
    _fields_ = (("status", c_int), ("message", c_char * MESSAGE_SIZE))


class Context(Structure):
    _fields_ = (
        ("call", py_object),
        ("hear", c_void_p),
        ("heard_at", c_int64),
        ("is_stopped", c_bool),
        ("used_threads", c_bool),
    )


_context, _error, _pointer = POINTER(Context), POINTER(Error), c_void_p
_handle, _size = POINTER(c_void_p), POINTER(c_size_t)

ProgressFn = CFUNCTYPE(c_bool, _context, c_char_p, c_uint64, c_uint64)
WriteFn = CFUNCTYPE(c_bool, _context, c_int, _pointer, c_size_t)
OpenFn = CFUNCTYPE(c_int, _context, c_char_p, _handle, _error)
ReadFn = CFUNCTYPE(c_int, _context, _pointer, _pointer, c_size_t, _size, _error)
CloseFn = CFUNCTYPE(None, _context, _pointer)
SaveFn = CFUNCTYPE(c_int, _context, c_char_p, _pointer, c_size_t, _error)
AskFn = CFUNCTYPE(c_int, _context, _pointer, c_char_p, _pointer, c_size_t, c_uint, _error)
NumberFn = CFUNCTYPE(c_uint64, _context)
TakeFn = CFUNCTYPE(c_int, _pointer, c_int, c_char_p, c_char_p)
DownloadFn = CFUNCTYPE(
    c_int, _context, c_char_p, POINTER(c_char_p), c_size_t, c_bool, TakeFn, _pointer, _error
)


class Host(Structure):
    _fields_ = (
        ("context", _context),
        ("write", WriteFn),
        ("colour", c_bool),
        ("character_width", _pointer),
        ("open", OpenFn),
        ("read", ReadFn),
        ("close", CloseFn),
        ("save", SaveFn),
        ("data_folder", c_char_p),
        ("read_cards", _pointer),
        ("prompt", _pointer),
        ("start_engine", OpenFn),
        ("ask_engine", AskFn),
        ("stop_engine", CloseFn),
        ("entropy", NumberFn),
        ("threads", c_uint),
        ("parallel", _pointer),
        ("progress", _pointer),
        ("claim", _pointer),
        ("release", _pointer),
        ("download", DownloadFn),
        ("clock", NumberFn),
        ("locales", c_char_p),
        ("clear_screen", _pointer),
        ("read_log", _pointer),
        ("reserved", _pointer),
    )


class Search(Structure):
    _fields_ = (
        ("budget", c_uint64),
        ("seed", c_uint64),
        ("threads", c_uint),
        ("parallel", _pointer),
        ("progress", _pointer),
        ("context", _context),
    )


class PokemonRules(Structure):
    _fields_ = (("generation", c_int), ("classic", c_bool), ("inverse", c_bool))


class EnvOptions(Structure):
    _fields_ = (
        ("games", c_size_t),
        ("seats", c_int),
        ("callers_seats", c_uint),
        ("players", c_int * 4),
        ("rewards_points", c_bool),
        ("deals_at_once", c_bool),
        ("reserved", c_uint64 * 4),
    )


library = CDLL(str(Path(__file__).with_name("libarbitro-python.so.1")))

_text, _rules, _search = c_char_p, POINTER(PokemonRules), POINTER(Search)
_FUNCTIONS: tuple[tuple[Any, ...], ...] = (
    ("arb_version", _text),
    ("arb_run", c_int, POINTER(_text), POINTER(Host)),
    ("arb_briscola_card_name", _text, c_uint8, c_int),
    ("arb_briscola_player_name", _text, c_int),
    ("arb_briscola_points", c_int, c_uint64),
    ("arb_briscola_env_new", c_int, POINTER(EnvOptions), _handle, _error),
    ("arb_briscola_env_free", None, _pointer),
    ("arb_briscola_env_reset", c_int, _pointer, _pointer, _pointer, _search, _handle, _error),
    ("arb_briscola_env_step", c_int, _pointer, _pointer, _search, _handle, _error),
    ("arb_pokemon_find", c_int, _rules, c_int, _text, _pointer, _error),
    ("arb_pokemon_calculator_new", c_int, _text, _handle, _error),
    ("arb_pokemon_calculator_set_field", c_int, _pointer, _text, _error),
    ("arb_pokemon_calculator_free", None, _pointer),
    ("arb_pokemon_fighter_read", c_int, _pointer, _text, _text, _handle, _error),
    ("arb_pokemon_fighter_free", None, _pointer),
    ("python_fill_host", None, POINTER(Host)),
    ("python_data_folder", _text, _text, c_size_t),
    ("python_briscola_observe", c_int, c_int, _text, _text, _text, _text, _pointer, _error),
    ("python_magic_duels", c_int, POINTER(_text), c_size_t, *[_pointer] * 3, _size, _error),
    ("python_pokemon_duels", c_int, _rules, *[_pointer] * 3, _size, _error),
    ("python_pokemon_find_move", c_int, _pointer, _text, _pointer, _error),
    ("python_pokemon_rolls", c_int, _pointer, c_size_t, *[_pointer] * 4, _size, _error),
)
for _name, _result, *_parameters in _FUNCTIONS:
    getattr(library, _name).restype = _result
    getattr(library, _name).argtypes = _parameters

machine = Host()
"""This machine's saving, unzipping, programs and threads."""
library.python_fill_host(machine)


def c_string(text: str) -> bytes:
    """A file's name that is not UTF-8 keeps its bytes."""
    if "\0" in text:
        raise ValueError(f"embedded null character in {text!r}")
    return text.encode(errors="surrogateescape")
