/* One side of a calculator's line: "+1 252+ Atk Choice Band Garchomp", perhaps with a move after
 * it, and what the line says of the field. */
#ifndef POKEMON_NOTATION_CALCULATOR_PHRASE_H
#define POKEMON_NOTATION_CALCULATOR_PHRASE_H

#include "pokemon/model/encounter.h"

/* As it was written. Zeros are for what it does not say. */
typedef struct {
    Id species, ability, item;
    Type tera;
    Nature nature;
    uint8_t level, status, allies_fainted, hp_percent;
    uint16_t hp;
    uint8_t evs[STAT_COUNT], ivs[STAT_COUNT];
    uint8_t trained, bred;     /* the sets of stats whose EVs, and whose IVs, it gives */
    Stat raised, lowered;      /* by its nature */
    bool is_raised_by_default; /* by "max", which a nature that is named holds over */
    bool is_by_number;         /* its Pokémon */
    Stat last_stat;
    bool has_bare_evs; /* for whichever stat is in play, as in "252/252+" */
    uint8_t bare_evs;
    char bare_sign;
    int8_t stage;          /* of whichever stat is in play */
    Boosts boosts;         /* of the stats that it names */
    int8_t rivalry;        /* 1 for "buffed", and -1 for "nerfed" */
    Conditions own, other; /* of its Pokémon, and of the one that it meets */
    Field field;
    Play play;
} Phrase;

static inline void phrase_place_bare_evs(Phrase *phrase, Stat in_play) {
    phrase->evs[in_play] = phrase->bare_evs;
    phrase->trained |= (uint8_t)(1U << in_play);
    if (phrase->bare_sign == '+') phrase->raised = in_play;
    if (phrase->bare_sign == '-') phrase->lowered = in_play;
    phrase->has_bare_evs = false;
}

#endif
