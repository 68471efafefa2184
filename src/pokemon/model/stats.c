#include "pokemon/model/stats.h"

#include <stddef.h>

const char *pokemon_stat_name(Stat stat) {
    static const char names[STAGE_COUNT][4] = {"HP",  "Atk", "Def", "SpA",
                                               "SpD", "Spe", "Acc", "Eva"};
    return names[stat];
}

const char *pokemon_nature_name(Nature nature) {
    /* By the stat that is raised, and then the one that is lowered. */
    static const char names[NATURE_STATS][NATURE_STATS][8] = {
        {"Hardy", "Lonely", "Adamant", "Naughty", "Brave"},
        {"Bold", "Docile", "Impish", "Lax", "Relaxed"},
        {"Modest", "Mild", "Bashful", "Rash", "Quiet"},
        {"Calm", "Gentle", "Careful", "Quirky", "Sassy"},
        {"Timid", "Hasty", "Jolly", "Naive", "Serious"},
    };
    return nature ? names[(nature - 1) / NATURE_STATS][(nature - 1) % NATURE_STATS] : NULL;
}
