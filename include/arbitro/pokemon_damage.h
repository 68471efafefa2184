/* Real damage, the exact chances of a knock-out, speed, and the cheapest spread of EVs.
 *
 * A calculator holds the rules, the field and its last answer, so each thread needs its own. A
 * fighter does not change once it is read, and threads may share it. */
#ifndef ARBITRO_POKEMON_DAMAGE_H
#define ARBITRO_POKEMON_DAMAGE_H

#include "pokemon.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct arb_pokemon_calculator arb_pokemon_calculator;

/* `rules` is a generation such as "4", or "champions", or a format such as "gen9vgc2025regi"; NULL
 * is the latest generation. After a refusal *calculator is NULL. */
ARB_API arb_status arb_pokemon_calculator_new(const char *rules,
                                              arb_pokemon_calculator **calculator,
                                              arb_error *error);
ARB_API void arb_pokemon_calculator_free(arb_pokemon_calculator *calculator);

/* Such as "sun,grassy,doubles,reflect,helping-hand". It replaces the last, unless it is refused. */
ARB_API arb_status arb_pokemon_calculator_set_field(arb_pokemon_calculator *calculator,
                                                    const char *field, arb_error *error);

/* Whether its format allows a Pokémon, an ability or an item. With no format, whether it exists. */
ARB_API bool arb_pokemon_calculator_allows(const arb_pokemon_calculator *calculator,
                                           arb_pokemon_kind kind, arb_pokemon_id id);

typedef struct arb_pokemon_fighter arb_pokemon_fighter;

/* `set` is a Showdown export, a calculator's phrase or a name. `standing` may be NULL, or such as
 * "+1 Atk burned Tera Fire at 50%". A line of an export that cannot be read is refused. It serves
 * any calculator of the same game and level. After a refusal *fighter is NULL. */
ARB_API arb_status arb_pokemon_fighter_read(const arb_pokemon_calculator *calculator,
                                            const char *set, const char *standing,
                                            arb_pokemon_fighter **fighter, arb_error *error);
ARB_API void arb_pokemon_fighter_free(arb_pokemon_fighter *fighter);

/* On the calculator's field, where it has the attacker's conditions. */
ARB_API arb_status arb_pokemon_fighter_speed(const arb_pokemon_calculator *calculator,
                                             const arb_pokemon_fighter *fighter, int *speed,
                                             arb_error *error);

/* How much of an answer is worked out. */
typedef enum arb_pokemon_depth {
    ARB_POKEMON_ROLLS,    /* one use's damage */
    ARB_POKEMON_FIRST_KO, /* and `ko`, up to the first use that can knock out */
    ARB_POKEMON_WHOLE     /* and all of `ko` and `odds` */
} arb_pokemon_depth;

/* It lasts until its calculator is next asked about damage. */
typedef struct arb_pokemon_damage arb_pokemon_damage;

ARB_API arb_status arb_pokemon_damage_of(arb_pokemon_calculator *calculator,
                                         const arb_pokemon_fighter *attacker,
                                         arb_pokemon_attack attack,
                                         const arb_pokemon_fighter *defender,
                                         arb_pokemon_depth depth, const arb_pokemon_damage **damage,
                                         arb_error *error);

/* The same of a calculator's line, which can also give a critical hit, a power or a number of hits.
 */
ARB_API arb_status arb_pokemon_damage_of_line(arb_pokemon_calculator *calculator, const char *line,
                                              arb_pokemon_depth depth,
                                              const arb_pokemon_damage **damage, arb_error *error);

/* False when something that is not modelled could change what was worked out. */
ARB_API bool arb_pokemon_damage_is_reliable(const arb_pokemon_damage *damage);

/* One use's damage for each roll, the least first. There is at least one. */
ARB_API const uint32_t *arb_pokemon_damage_rolls(const arb_pokemon_damage *damage, size_t *count);

/* The defender's greatest HP. */
ARB_API int arb_pokemon_damage_hp(const arb_pokemon_damage *damage);

/* The chance of a knock-out within so many uses: if each hits and none is critical by chance, or
 * with those left to chance. Only what is sure is 0 or 1. It is -1 where that was not worked out.
 */
ARB_API double arb_pokemon_damage_ko(const arb_pokemon_damage *damage, int uses);
ARB_API double arb_pokemon_damage_odds(const arb_pokemon_damage *damage, int uses);

/* The calculator's one-line form, which lasts until the calculator next gives a text. NULL at the
 * depth ARB_POKEMON_ROLLS, and when out of memory. */
ARB_API const char *arb_pokemon_damage_line(arb_pokemon_calculator *calculator);

typedef enum arb_pokemon_goal_kind {
    ARB_POKEMON_SURVIVE,   /* "252 Atk Garchomp Earthquake" */
    ARB_POKEMON_KNOCK_OUT, /* "Outrage vs. 0 HP / 4 Def Latios" */
    ARB_POKEMON_OUTSPEED   /* "252+ Spe Garchomp" */
} arb_pokemon_goal_kind;

typedef struct arb_pokemon_goal {
    arb_pokemon_goal_kind kind;
    const char *text;
    bool
        clashes; /* written: it is one of some goals that cannot all be met, though any fewer can */
    uint64_t reserved[2];
} arb_pokemon_goal;

typedef struct arb_pokemon_spread {
    bool possible, proven, reliable;
    int spent;
    int evs[6]; /* HP, Atk, Def, SpA, SpD, Spe; stat points in Champions */
    const char
        *paste; /* the set with them, or NULL; it lasts until the calculator next gives a text */
    uint64_t reserved[4];
} arb_pokemon_spread;

/* The fewest EVs that meet every goal. The field's conditions of the attacker are the fighter's
 * own, and those of the defender are the other side's. `search` may be NULL. */
ARB_API arb_status arb_pokemon_spread_find(arb_pokemon_calculator *calculator,
                                           const arb_pokemon_fighter *fighter,
                                           arb_pokemon_goal *goals, size_t count,
                                           bool choose_nature, const arb_search *search,
                                           arb_pokemon_spread *spread, arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
