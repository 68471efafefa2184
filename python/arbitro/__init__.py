"""Exact rulings and best play for Magic combat, Pokémon and Briscola.

Each command of the tool is a function of its game's module, as in `arbitro.pokemon.duel(3, 6)`.
"""

from arbitro import briscola, general, magic, pokemon
from arbitro._answer import Answer
from arbitro._ask import execute
from arbitro._given import Contents
from arbitro._library import library
from arbitro._refusal import Refusal

__all__ = ["Answer", "Contents", "Refusal", "briscola", "execute", "general", "magic", "pokemon"]
__version__: str = library.arb_version().decode()
