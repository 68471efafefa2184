"""Briscola's commands, and the types of their answers."""

from arbitro._turn import CARDS as CARDS
from arbitro._turn import Turn as Turn
from arbitro.briscola.answers import *
from arbitro.briscola.functions import *
