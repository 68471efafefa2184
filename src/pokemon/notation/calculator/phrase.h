/* One side of a calculator's line: "+1 252+ Atk Choice Band Garchomp", perhaps with a move after
 * it, and what the line says of the field. */
#ifndef POKEMON_NOTATION_CALCULATOR_PHRASE_H
#define POKEMON_NOTATION_CALCULATOR_PHRASE_H

#include "pokemon/model/dex.h"
#include "pokemon/model/encounter.h"

/* As it was written. Zeros are for what it does not say. */
typedef struct {
    Id species, ability, item;
    Type tera;
    Nature nature;
    uint8_t level, status, allies_fainted, hp_percent;
    uint16_t hp;
    uint8_t evs[STAT_COUNT], ivs[STAT_COUNT];
    uint8_t trained, bred; /* the sets of stats whose EVs, and whose IVs, it gives */
    Stat raised, lowered;  /* by its nature */
    Stat last_stat;
    int8_t stage;          /* of whichever stat is in play */
    Boosts boosts;         /* of the stats that it names */
    int8_t rivalry;        /* 1 for "buffed", and -1 for "nerfed" */
    Conditions own, other; /* of its Pokémon, and of the one that it meets */
    Field field;
    Play play;
} Phrase;

arb_status phrase_read(const Dex *dex, Text text, bool with_move, Phrase *phrase, Refusal *error);

/* Adds to a phrase what may follow a Pokémon's name: how it stands, and perhaps a move with "(120
 * BP)" and the like after it. */
arb_status phrase_read_more(const Dex *dex, Text text, bool with_move, Phrase *phrase,
                            Refusal *error);

/* A move alone, with what stands in brackets after it. */
arb_status play_read(const Dex *dex, Text text, Play *play, Refusal *error);

#endif
