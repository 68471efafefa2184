/* Pokémon type match-ups: duels, rankings, single hits, reports on teams, and the best team.
 *
 * A Pokémon's score against another is the mean, over its own types, of the product of that type's
 * multipliers against each of the other's types. Its margin is its score less the other's. Both are
 * given in eighths, in which they are always whole: 5 is 0.625. */
#ifndef ARBITRO_POKEMON_H
#define ARBITRO_POKEMON_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Rules and names ---- */

enum { ARB_POKEMON_LATEST_GENERATION = 9 };

/* NULL, or all zeros, means the latest generation. */
typedef struct arb_pokemon_rules {
    int generation;
    bool classic; /* numbers 1-100 with their first types under today's chart; no `generation` */
    bool inverse; /* weaknesses are resistances; resistances and immunities are weaknesses */
} arb_pokemon_rules;

typedef uint8_t arb_pokemon_type;
enum {
    ARB_POKEMON_NO_TYPE,
    ARB_POKEMON_NORMAL,
    ARB_POKEMON_FIRE,
    ARB_POKEMON_WATER,
    ARB_POKEMON_ELECTRIC,
    ARB_POKEMON_GRASS,
    ARB_POKEMON_ICE,
    ARB_POKEMON_FIGHTING,
    ARB_POKEMON_POISON,
    ARB_POKEMON_GROUND,
    ARB_POKEMON_FLYING,
    ARB_POKEMON_PSYCHIC,
    ARB_POKEMON_BUG,
    ARB_POKEMON_ROCK,
    ARB_POKEMON_GHOST,
    ARB_POKEMON_DRAGON,
    ARB_POKEMON_DARK,
    ARB_POKEMON_STEEL,
    ARB_POKEMON_FAIRY,
    ARB_POKEMON_STELLAR, /* a Tera type only */
    ARB_POKEMON_TYPE_SLOTS = 32
};

typedef enum arb_pokemon_kind {
    ARB_POKEMON_SPECIES, /* and their forms */
    ARB_POKEMON_MOVE,
    ARB_POKEMON_ABILITY,
    ARB_POKEMON_ITEM,
    ARB_POKEMON_TYPE
} arb_pokemon_kind;

/* One thing of a kind, counted from 1; 0 is none. The id of a base form is its national number,
 * and that of a type is its constant. Other ids may change between releases, so store names. */
typedef uint16_t arb_pokemon_id;

/* Takes a name as people write it or, for a Pokémon, a national number. Refuses what the
 * generation does not have. */
ARB_API arb_status arb_pokemon_find(const arb_pokemon_rules *rules, arb_pokemon_kind kind,
                                    const char *name, arb_pokemon_id *id, arb_error *error);

/* The English name, or NULL when there is no such id. */
ARB_API const char *arb_pokemon_name(arb_pokemon_kind kind, arb_pokemon_id id);

enum { ARB_POKEMON_NAME_SIZE = 96, ARB_POKEMON_ABILITY_SLOTS = 4 };

typedef struct arb_pokemon_info {
    char name[ARB_POKEMON_NAME_SIZE];
    int number;
    arb_pokemon_type types[2];                           /* the second may be none */
    arb_pokemon_id abilities[ARB_POKEMON_ABILITY_SLOTS]; /* first, second, hidden, special */
    int base_stats;                                      /* their total */
    bool legendary;                                      /* or mythical */
    bool fully_evolved;
} arb_pokemon_info;

/* `language` is en, de, es, fr, ja, ko, ru, th, zh-hans or zh-hant; NULL is English. */
ARB_API arb_status arb_pokemon_describe(const arb_pokemon_rules *rules, arb_pokemon_id pokemon,
                                        const char *language, arb_pokemon_info *info,
                                        arb_error *error);

/* ---- Duels and rankings, by types alone ---- */

typedef struct arb_pokemon_verdict {
    int winner;    /* its national number, or -1 for a tie */
    int side;      /* 1, 2, or 0 for a tie */
    int scores[2]; /* in eighths */
} arb_pokemon_verdict;

ARB_API arb_status arb_pokemon_duel(const arb_pokemon_rules *rules, arb_pokemon_id first,
                                    arb_pokemon_id second, arb_pokemon_verdict *verdict,
                                    arb_error *error);

enum { ARB_POKEMON_LIST_LIMIT = 10000 };

/* As a pool or as opponents, a list with no `ids` is the whole dex in base forms. An opponent that
 * is listed twice counts twice. */
typedef struct arb_pokemon_list {
    const arb_pokemon_id *ids;
    size_t count;
} arb_pokemon_list;

typedef struct arb_pokemon_standing {
    arb_pokemon_id pokemon;
    int wins, ties, losses; /* meeting itself is a tie */
    int margin;             /* over all the opponents, in eighths */
} arb_pokemon_standing;

/* Ranks the pool by wins and then by number. Writes the first `capacity` standings, and sets
 * *count to the number that there are. */
ARB_API arb_status arb_pokemon_rank(const arb_pokemon_rules *rules, arb_pokemon_list pool,
                                    arb_pokemon_list opponents, arb_pokemon_standing *standings,
                                    size_t capacity, size_t *count, arb_error *error);

/* ---- Single hits, with abilities and items ---- */

enum { ARB_POKEMON_NO_ABILITY = 0xFFFF };

/* Either side of a hit. */
typedef struct arb_pokemon_battler {
    arb_pokemon_id pokemon;    /* or none, for a bare typing or an unnamed attacker */
    arb_pokemon_type types[2]; /* read only when there is no `pokemon` */
    arb_pokemon_id ability;    /* 0 leaves it the species' only ability, if it has just one */
    arb_pokemon_id item;
    arb_pokemon_type tera; /* set when it has Terastallized */
} arb_pokemon_battler;

/* A move, a bare type, or both for a move whose type varies, such as Hidden Power. */
typedef struct arb_pokemon_attack {
    arb_pokemon_id move;
    arb_pokemon_type type;
} arb_pokemon_attack;

/* In lowest terms. */
typedef struct arb_pokemon_multiplier {
    int32_t numerator, denominator;
} arb_pokemon_multiplier;

/* `attacker` may be NULL. A status or fixed-damage move gives 1 or 0. */
ARB_API arb_status arb_pokemon_hit(const arb_pokemon_rules *rules, arb_pokemon_attack attack,
                                   const arb_pokemon_battler *attacker,
                                   const arb_pokemon_battler *target,
                                   arb_pokemon_multiplier *multiplier, arb_error *error);

/* ---- Teams ---- */

enum { ARB_POKEMON_MOVE_SLOTS = 24 }; /* some custom formats allow more than four */

typedef struct arb_pokemon_member {
    arb_pokemon_battler battler; /* not Terastallized */
    arb_pokemon_type tera_type;
    arb_pokemon_attack moves[ARB_POKEMON_MOVE_SLOTS];
    size_t move_count;
    char nickname[ARB_POKEMON_NAME_SIZE];
} arb_pokemon_member;

typedef struct arb_pokemon_team {
    char name[ARB_POKEMON_NAME_SIZE], format[ARB_POKEMON_NAME_SIZE];
    arb_pokemon_rules rules;
    arb_pokemon_member *members;
    size_t member_count;
} arb_pokemon_team;

typedef struct arb_pokemon_paste {
    arb_pokemon_team *teams;
    size_t team_count;
    arb_error *notes; /* what was passed over, such as an unknown move or a fan-made Pokémon */
    size_t note_count;
} arb_pokemon_paste;

/* Reads Showdown exports, packed and JSON teams, spreadsheets, or lists of names. A team's header
 * sets its generation, unless `rules` names one. After ARB_OK, free the paste with
 * arb_pokemon_free_paste. */
ARB_API arb_status arb_pokemon_read_paste(const arb_pokemon_rules *rules, const char *bytes,
                                          size_t size, arb_pokemon_paste *paste, arb_error *error);
ARB_API void arb_pokemon_free_paste(arb_pokemon_paste *paste);

/* Each opponent meets the member with the best margin against it. More answered is better, and
 * then a greater margin. */
typedef struct arb_pokemon_merit {
    int answered; /* the opponents against which that margin is above 0 */
    int margin;   /* the sum of those margins, in eighths */
} arb_pokemon_merit;

enum { ARB_POKEMON_DEX_SLOTS = 4096, ARB_POKEMON_MEMBER_LIMIT = 1000 };

typedef struct arb_pokemon_report {
    /* How many members take more, and less, than neutral damage from each type. One that can
     * change form with its item counts as the worse of its two forms. */
    int weak[ARB_POKEMON_TYPE_SLOTS], resistant[ARB_POKEMON_TYPE_SLOTS];

    /* By an opponent's id: no move hits it for neutral or better; no member beats it in a duel. */
    bool walls[ARB_POKEMON_DEX_SLOTS], unanswered[ARB_POKEMON_DEX_SLOTS];
    arb_pokemon_merit merit;

    /* The one swap that helps most. `swap_in` is 0 when none helps. */
    size_t swap_out;
    arb_pokemon_id swap_in;
    arb_pokemon_merit swap_merit;
} arb_pokemon_report;

/* The swap comes from `pool`, and brings in no second Mega. A member with no moves is taken to
 * attack with its own types. */
ARB_API arb_status arb_pokemon_report_on(const arb_pokemon_team *team, arb_pokemon_list pool,
                                         arb_pokemon_list opponents, arb_pokemon_report *report,
                                         arb_error *error);

/* ---- The best team ---- */

enum { ARB_POKEMON_SIZE_LIMIT = 12, ARB_POKEMON_LINEUP_LIMIT = 100 };

typedef struct arb_pokemon_order {
    size_t size;           /* 0 for six */
    arb_pokemon_list with; /* members that the team must have, in the pool or not */
    arb_pokemon_list pool, opponents;
} arb_pokemon_order;

typedef struct arb_pokemon_lineup {
    arb_pokemon_id members[ARB_POKEMON_SIZE_LIMIT]; /* `with` first; zeros after the last */
    arb_pokemon_merit merit;
} arb_pokemon_lineup;

typedef struct arb_pokemon_proof {
    size_t lineup_count;
    bool proven;
    arb_pokemon_merit bound; /* no team is better than this */
    uint64_t nodes;
} arb_pokemon_proof;

/* Writes up to `capacity` teams with different sets of typings, the best first. Each typing is
 * filled by the pool's Pokémon with the best base stats. A team gets at most one Mega, and none
 * besides any in `with`. */
ARB_API arb_status arb_pokemon_build(const arb_pokemon_rules *rules, const arb_pokemon_order *order,
                                     const arb_search *search, arb_pokemon_lineup *lineups,
                                     size_t capacity, arb_pokemon_proof *proof, arb_error *error);

#ifdef __cplusplus
}
#endif
#endif
