/* The facts of one generation, and the score of one typing against another. */
#ifndef POKEMON_DEX_H
#define POKEMON_DEX_H

#include "core/refusal.h"
#include "pokemon/tables.h"

typedef arb_pokemon_kind Kind;

enum { EIGHTHS = 8, WIDEST_MARGIN = 4 * EIGHTHS, CLASSIC_SPECIES = 100, ENGLISH = 0 };

/* Rules that have been checked. */
typedef struct {
    arb_pokemon_rules rules;
    int generation;      /* of the chart, moves, abilities and items */
    int form_generation; /* of the Pokémon themselves: the same, except under the classic rules */
    Id species_count;
    Type last_type;
    const Chart *chart;
} Dex;

arb_status pokemon_open(const arb_pokemon_rules *rules, Dex *dex, Refusal *error);

/* `id` must be one of its kind. */
bool pokemon_exists(const Dex *dex, Kind kind, Id id);

/* Takes any `id`, and says why the generation does not have it. */
arb_status pokemon_check(const Dex *dex, Kind kind, Id id, Refusal *error);

/* "Pokémon", "move" and so on. */
const char *pokemon_kind_name(Kind kind);

extern const char *const pokemon_languages[LANGUAGE_COUNT + 1];

typedef struct {
    char string[ARB_POKEMON_NAME_SIZE];
} LocalName;

/* The species in that language, and then its form in English. */
LocalName pokemon_local_name(Id pokemon, int language);

bool pokemon_fully_evolved(const Dex *dex, Id pokemon);

/* The only ability that the Pokémon can have, or none. */
Id pokemon_sole_ability(const Dex *dex, Id pokemon);
bool pokemon_may_have(const Dex *dex, Id pokemon, Id ability);

static inline int pokemon_number(Id pokemon) { return pokemon_forms[pokemon].number; }

/* The Pokémon must exist in the generation. */
static inline const Era *pokemon_era(const Dex *dex, Id pokemon) {
    const Era *era = &pokemon_eras[pokemon_forms[pokemon].era];
    while (era->since > dex->form_generation) era++;
    return era;
}

typedef struct {
    Type types[2]; /* the second may be none */
} Typing;

static inline Typing pokemon_typing(const Dex *dex, Id pokemon) {
    const Era *era = pokemon_era(dex, pokemon);
    return (Typing){{era->types[0], era->types[1]}};
}

static inline int typing_size(Typing typing) { return typing.types[1] ? 2 : 1; }

static inline bool typing_has(Typing typing, Type type) {
    return typing.types[0] == type || typing.types[1] == type;
}

static inline int pokemon_quarters(const Dex *dex, Type attack, Typing target) {
    const uint8_t *halves = dex->chart->halves[attack];
    return halves[target.types[0]] * halves[target.types[1]];
}

/* The mean of two numbers of quarters is their sum in eighths. A lone type counts twice. */
static inline int pokemon_score(const Dex *dex, Typing attacker, Typing target) {
    return pokemon_quarters(dex, attacker.types[0], target) +
           pokemon_quarters(dex, attacker.types[typing_size(attacker) - 1], target);
}

static inline int pokemon_margin(const Dex *dex, Typing ours, Typing theirs) {
    return pokemon_score(dex, ours, theirs) - pokemon_score(dex, theirs, ours);
}

static inline arb_pokemon_verdict pokemon_judge(const Dex *dex, const Id pair[2]) {
    Typing first = pokemon_typing(dex, pair[0]), second = pokemon_typing(dex, pair[1]);
    int ours = pokemon_score(dex, first, second), theirs = pokemon_score(dex, second, first);
    int side = (ours > theirs) + 2 * (ours < theirs);
    const int winners[] = {-1, pokemon_number(pair[0]), pokemon_number(pair[1])};
    return (arb_pokemon_verdict){winners[side], side, {ours, theirs}};
}

#endif
