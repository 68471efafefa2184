"""Magic's commands, and the types of their answers."""

from arbitro.magic.answers import *
from arbitro.magic.functions import *
