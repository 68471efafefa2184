/* The vocabulary. Small closed values are the released ones; whatever can grow is private. */
#ifndef POKEMON_MODEL_TYPES_H
#define POKEMON_MODEL_TYPES_H

#include "arbitro/pokemon.h"
#include "pokemon/ids.h"

typedef arb_pokemon_id Id;
typedef arb_pokemon_kind Kind;
typedef arb_pokemon_type Type;
typedef arb_pokemon_attack Attack;
typedef arb_pokemon_multiplier Multiplier;
typedef arb_pokemon_verdict Verdict;

/* Borrowed ids. Inside the library a list with none is empty, and never the whole dex. */
typedef arb_pokemon_list IdList;

enum { KIND_COUNT = ARB_POKEMON_TYPE + 1, TYPE_END = ARB_POKEMON_STELLAR + 1 };

/* Scores and margins are in eighths, in which they are whole. */
enum { EIGHTHS = 8, WIDEST_MARGIN = 4 * EIGHTHS };

/* A score of 1, in parts so small that it stays whole with abilities and items too. */
enum { SCORE_UNIT = 1024 * 9 * 25, EIGHTH = SCORE_UNIT / EIGHTHS };

/* The opponents that a team beats, and the sum of its best margins in parts of SCORE_UNIT. */
typedef struct {
    int answered;
    int64_t margin;
} Merit;

typedef struct {
    Type types[2]; /* the second may be none */
} Typing;

/* Either may be none, and they may be the same. */
static inline Typing typing_of(Type first, Type second) {
    if (!first) return (Typing){{second, 0}};
    return (Typing){{first, second == first ? 0 : second}};
}

/* A second type comes only after a different first. */
static inline bool typing_ok(Typing typing) {
    Type first = typing.types[0], second = typing.types[1];
    return first < ARB_POKEMON_STELLAR && second < ARB_POKEMON_STELLAR &&
           (!second || (first && first != second));
}

static inline int typing_size(Typing typing) { return typing.types[1] ? 2 : 1; }

static inline bool typing_has(Typing typing, Type type) {
    return typing.types[0] == type || typing.types[1] == type;
}

static inline bool same_typing(Typing a, Typing b) {
    return (a.types[0] == b.types[0] && a.types[1] == b.types[1]) ||
           (a.types[0] == b.types[1] && a.types[1] == b.types[0]);
}

/* Below, at or above 0 as the first is less, equal or greater. */
static inline int multiplier_compare(Multiplier a, Multiplier b) {
    int64_t left = (int64_t)a.numerator * b.denominator,
            right = (int64_t)b.numerator * a.denominator;
    return (left > right) - (left < right);
}

/* The same, against neutral. */
static inline int multiplier_sign(Multiplier multiplier) {
    return multiplier_compare(multiplier, (Multiplier){1, 1});
}

/* Counts `opponents` more, against each of which the team's best margin is `margin`. */
static inline void merit_add(Merit *merit, int margin, int opponents) {
    merit->answered += (margin > 0) * opponents;
    merit->margin += (int64_t)margin * opponents;
}

static inline bool merit_better(Merit a, Merit b) {
    return a.answered != b.answered ? a.answered > b.answered : a.margin > b.margin;
}

static inline bool list_has(IdList list, Id id) {
    for (size_t i = 0; i < list.count; i++)
        if (list.ids[i] == id) return true;
    return false;
}

#endif
