"""The commands of no game, and the types that all games share."""

from arbitro.general.answers import *
from arbitro.general.functions import *
