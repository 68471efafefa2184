/* A one-on-one battle under generation 9's rules, as Showdown plays them: turn by turn, as the
 * exact distribution of a turn, or solved. Sides are 1 and 2.
 *
 * A battle needs neither its calculator nor its fighters once it is made. Only one thread may use
 * it at a time. */
#ifndef ARBITRO_POKEMON_BATTLE_H
#define ARBITRO_POKEMON_BATTLE_H

#include "pokemon_damage.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct arb_pokemon_battle arb_pokemon_battle;

typedef struct arb_pokemon_battle_options {
    uint64_t seed; /* of its dice */
    int turns;     /* after which it is a draw: at most 1000, which 0 stands for */
    bool may_terastallize[2];
    uint64_t reserved[4];
} arb_pokemon_battle_options;

/* Both have come in, and their abilities have acted. A fighter brings its HP, status, boosts and
 * Tera type, and the calculator's field is not used. `options` may be NULL. After a refusal *battle
 * is NULL. */
ARB_API arb_status arb_pokemon_battle_new(const arb_pokemon_calculator *calculator,
                                          const arb_pokemon_fighter *first,
                                          const arb_pokemon_fighter *second,
                                          const arb_pokemon_battle_options *options,
                                          arb_pokemon_battle **battle, arb_error *error);

/* The same battle at the same moment, with dice of its own. */
ARB_API arb_status arb_pokemon_battle_copy(const arb_pokemon_battle *battle, uint64_t seed,
                                           arb_pokemon_battle **copy, arb_error *error);
ARB_API void arb_pokemon_battle_free(arb_pokemon_battle *battle);

/* A move's place in its set from 0, perhaps with ARB_POKEMON_TERASTALLIZE added; or else
 * ARB_POKEMON_FORCED, for Struggle, a recharge, or a move that the Pokémon is locked in. */
typedef uint8_t arb_pokemon_choice;
enum { ARB_POKEMON_FORCED = 4, ARB_POKEMON_TERASTALLIZE = 8, ARB_POKEMON_CHOICE_SLOTS = 8 };

/* Returns how many there are, which is 0 only when the battle is over or there is no such side. */
ARB_API size_t arb_pokemon_battle_choices(arb_pokemon_battle *battle, int side,
                                          arb_pokemon_choice choices[ARB_POKEMON_CHOICE_SLOTS]);

/* One turn, with the battle's own dice. */
ARB_API arb_status arb_pokemon_battle_play(arb_pokemon_battle *battle, arb_pokemon_choice first,
                                           arb_pokemon_choice second, arb_error *error);

/* Hears of one state in which a turn can end. `after` is lent for the call, and may be copied.
 * Returning false stops the list. */
typedef bool arb_pokemon_outcome_fn(void *context, const arb_pokemon_battle *after, double chance);

/* Each such state once. The battle stays as it is. */
ARB_API arb_status arb_pokemon_battle_outcomes(const arb_pokemon_battle *battle,
                                               arb_pokemon_choice first, arb_pokemon_choice second,
                                               arb_pokemon_outcome_fn *hear, void *context,
                                               arb_error *error);

ARB_API bool arb_pokemon_battle_is_over(const arb_pokemon_battle *battle);

/* 0 for a draw, and while it goes on. */
ARB_API int arb_pokemon_battle_winner(const arb_pokemon_battle *battle);

/* How many have been begun. */
ARB_API int arb_pokemon_battle_turns(const arb_pokemon_battle *battle);

/* False once something that is not modelled has come into play. */
ARB_API bool arb_pokemon_battle_is_reliable(const arb_pokemon_battle *battle);

typedef struct arb_pokemon_battle_side {
    arb_pokemon_id species, ability, item, moves[4]; /* 0 for none */
    arb_pokemon_type tera;                           /* what it has Terastallized to */
    int hp, most_hp, substitute, pp[4];
    int boosts[7];      /* Atk, Def, SpA, SpD, Spe, accuracy and evasion */
    const char *status; /* such as "brn", or NULL */
    uint64_t reserved[4];
} arb_pokemon_battle_side;

ARB_API arb_status arb_pokemon_battle_look(const arb_pokemon_battle *battle, int side,
                                           arb_pokemon_battle_side *standing, arb_error *error);

/* The first side's chance, with a draw as half. It is proved to be from `low` to `high`. */
typedef struct arb_pokemon_chance {
    double win, low, high;
} arb_pokemon_chance;

typedef struct arb_pokemon_solution {
    arb_pokemon_chance chance;
    bool proven, reliable;
    uint64_t nodes;
    size_t counts[2]; /* of each side's choices */
    arb_pokemon_choice choices[2][ARB_POKEMON_CHOICE_SLOTS];
    double mixes[2][ARB_POKEMON_CHOICE_SLOTS];
    arb_pokemon_chance table[ARB_POKEMON_CHOICE_SLOTS]
                            [ARB_POKEMON_CHOICE_SLOTS]; /* the first side has the rows */
    uint64_t reserved[4];
} arb_pokemon_solution;

/* From this moment on, when both choose as well as can be. It searches until the bounds are
 * `within` each other, from 0 to 1, or the budget is spent. `search` may be NULL. */
ARB_API arb_status arb_pokemon_battle_solve(const arb_pokemon_battle *battle, double within,
                                            const arb_search *search,
                                            arb_pokemon_solution *solution, arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
