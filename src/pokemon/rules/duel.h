/* The judge of a duel by types, and of which member of a team meets an opponent. */
#ifndef POKEMON_RULES_DUEL_H
#define POKEMON_RULES_DUEL_H

#include "pokemon/model/pool.h"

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

static inline Verdict pokemon_judge(const Dex *dex, const Id pair[2]) {
    Typing first = pokemon_typing(dex, pair[0]), second = pokemon_typing(dex, pair[1]);
    int ours = pokemon_score(dex, first, second), theirs = pokemon_score(dex, second, first);
    int side = (ours > theirs) + 2 * (ours < theirs);
    const int winners[] = {-1, pokemon_number(pair[0]), pokemon_number(pair[1])};
    return (Verdict){winners[side], side, {ours, theirs}};
}

/* Which member of a team meets an opponent: the first of those with the best margin. */
typedef struct {
    size_t member;
    int margin;
} Answer;

/* The team is not empty. */
Answer pokemon_answer(const Dex *dex, IdList team, Typing opponent);

/* The opponents that the member meets and beats. With team.count for the member, those that no
 * member beats. */
void pokemon_answered_by(const Dex *dex, IdList team, size_t member, IdList opponents,
                         SpeciesList *answered);

#endif
