/* The facts of one generation, and the names of things. */
#ifndef POKEMON_MODEL_DEX_H
#define POKEMON_MODEL_DEX_H

#include "core/refusal.h"
#include "pokemon/model/format.h"

#include <assert.h>

enum { CLASSIC_SPECIES = 100, ENGLISH = 0 };

/* As they were asked for. */
typedef struct {
    int generation; /* 0 leaves it to a team's format, or else takes the latest */
    bool classic, inverse;
    bool champions;       /* which has generation 9's dex, and its own stats and moves */
    const Format *format; /* or NULL; it is of that generation */
} Rules;

static inline Rules rules_of_format(const Format *format) {
    bool champions = format->edition == CHAMPIONS;
    return (Rules){champions ? ARB_POKEMON_LATEST_GENERATION : format->edition,
                   .champions = champions, .format = format};
}

/* Rules that have been checked. */
typedef struct {
    Rules rules;
    int generation;      /* of the chart, moves, abilities and items */
    int edition;         /* the same, or CHAMPIONS */
    int form_generation; /* of the Pokémon themselves: the same, except under the classic rules */
    Id species_count;
    Type last_type;
    const Chart *chart;
} Dex;

arb_status pokemon_open(Rules rules, Dex *dex, Refusal *error);

/* False when it has the latest generation only because none was named. */
static inline bool dex_is_chosen(const Dex *dex) {
    return dex->rules.generation || dex->rules.classic;
}

/* The English name, or NULL when there is no such id. */
const char *pokemon_name(Kind kind, Id id);

/* "Pokémon", "move" and so on. */
const char *pokemon_kind_name(Kind kind);

extern const char *const pokemon_languages[LANGUAGE_COUNT + 1];

typedef struct {
    char string[ARB_POKEMON_NAME_SIZE];
} LocalName;

/* The species in that language, and then its form in English. */
LocalName pokemon_local_name(Id pokemon, int language);

/* `id` must be one of its kind. */
bool pokemon_exists(const Dex *dex, Kind kind, Id id);

/* Takes any `id`, and says why the generation does not have it. */
arb_status pokemon_check(const Dex *dex, Kind kind, Id id, Refusal *error);

/* The same for a type that a Pokémon can have, which Stellar is not. */
arb_status pokemon_check_chart_type(const Dex *dex, Type type, Refusal *error);

static inline bool pokemon_has_tera(const Dex *dex) {
    return dex->edition == ARB_POKEMON_LATEST_GENERATION;
}

bool pokemon_fully_evolved(const Dex *dex, Id pokemon);

/* The only ability that the Pokémon can have, or none. */
Id pokemon_sole_ability(const Dex *dex, Id pokemon);
bool pokemon_may_have(const Dex *dex, Id pokemon, Id ability);

static inline int pokemon_number(Id pokemon) { return pokemon_forms[pokemon].number; }

static inline bool pokemon_legendary(Id pokemon) {
    return pokemon_forms[pokemon].flags & FORM_LEGENDARY;
}

static inline bool pokemon_is_mega(Id pokemon) { return pokemon_forms[pokemon].flags & FORM_MEGA; }

/* The Pokémon must exist in the generation, and so must the move. */
static inline const Era *pokemon_era(const Dex *dex, Id pokemon) {
    assert(pokemon_check(dex, ARB_POKEMON_SPECIES, pokemon, NULL) == ARB_OK);
    const Era *era = &pokemon_eras[pokemon_forms[pokemon].era];
    while (era->since > dex->form_generation) era++;
    return era;
}

static inline const MoveEra *pokemon_move_era(const Dex *dex, Id move) {
    assert(pokemon_check(dex, ARB_POKEMON_MOVE, move, NULL) == ARB_OK);
    const MoveEra *era = &pokemon_move_eras[pokemon_moves[move].era];
    while (era->since > dex->edition) era++;
    return era;
}

static inline Typing pokemon_typing(const Dex *dex, Id pokemon) {
    const Era *era = pokemon_era(dex, pokemon);
    return (Typing){{era->types[0], era->types[1]}};
}

#endif
