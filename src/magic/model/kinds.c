#include "magic/model/kinds.h"

#include "core/text.h"

const char magic_kinds[][14] = {
    "",         "",           "Planeswalker",  "Battle",    "Basic",   "Aura",       "Equipment",
    "Vehicle",  "Spacecraft", "Saga",          "Class",     "Room",    "Attraction", "Background",
    "Blood",    "Bobblehead", "Cartouche",     "Case",      "Cave",    "Clue",       "Contraption",
    "Curse",    "Food",       "Fortification", "Gate",      "Gold",    "Incubator",  "Junk",
    "Lander",   "Lesson",     "Locus",         "Map",       "Mutagen", "Planet",     "Powerstone",
    "Role",     "Rune",       "Shard",         "Shrine",    "Siege",   "Sphere",     "Town",
    "Treasure", "Book",       "Arcane",        "Adventure", "Trap",    "Omen",
};

const size_t magic_kind_count = COUNT_OF(magic_kinds);
_Static_assert(COUNT_OF(magic_kinds) <= 64, "a set of kinds is one word");
