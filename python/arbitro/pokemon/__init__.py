"""Pokémon's commands, and the types of their answers."""

from arbitro.pokemon.answers import *
from arbitro.pokemon.functions import *
