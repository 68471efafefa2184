/* What `hit` and `weaknesses` share: the two sides, and the abilities that they might have. */
#ifndef COMMANDS_POKEMON_MATCHUP_H
#define COMMANDS_POKEMON_MATCHUP_H

#include "commands/pokemon/common.h"
#include "pokemon/hit.h"

typedef enum { TARGET, ATTACKER, SIDE_COUNT } Side;

typedef struct {
    Option ability, item, tera;
} SideOptions;

extern const SideOptions pokemon_side_options[SIDE_COUNT];
extern const Option pokemon_attacker_option;

#define SIDE_OPTIONS(side)                                                                         \
    &pokemon_side_options[side].ability, &pokemon_side_options[side].item,                         \
        &pokemon_side_options[side].tera
#define MATCHUP_OPTIONS                                                                            \
    SIDE_OPTIONS(TARGET), &pokemon_attacker_option, SIDE_OPTIONS(ATTACKER), RULES_OPTIONS,         \
        &pokemon_lang_option

typedef struct {
    Setting setting;
    Battler sides[SIDE_COUNT]; /* settled */
} Matchup;

/* Reads the target, and the options of both sides. */
arb_status matchup_read(const Setting *setting, Text target, Matchup *matchup, Refusal *error);

static inline Multiplier matchup_strike(const Matchup *matchup, Attack attack, Trace *trace) {
    return pokemon_strike(&matchup->setting.dex, attack, &matchup->sides[ATTACKER],
                          &matchup->sides[TARGET], trace);
}

/* An attack whose multiplier would be different if a side had an ability that it may have. */
typedef struct {
    Side side;
    Id ability;
    Attack attack;
    Multiplier multiplier;
} Alternative;

typedef struct {
    Alternative list[SIDE_COUNT * ARB_POKEMON_ABILITY_SLOTS * TYPE_END];
    size_t count;
    Out notes; /* those and other remarks as sentences, one a line */
} Remarks;

/* There are fewer than TYPE_END attacks. The caller frees remarks->notes. */
void matchup_remark(const Matchup *matchup, const Attack *attacks, size_t count, Remarks *remarks);

/* Adds only the remarks on one side's abilities. */
void matchup_remark_on_abilities(const Matchup *matchup, Side side, const Attack *attacks,
                                 size_t count, Remarks *remarks);

/* The keys `target`, `alternatives` and `notes`. */
void matchup_add_json(Json *json, const Matchup *matchup, const Remarks *remarks);

/* Such as "Rotom-Wash (electric/water, Levitate)". */
void print_battler(Out *out, const Setting *setting, const Battler *battler);

/* The keys of a Pokémon, `ability`, `item` and `tera`, in an object that is open. */
void json_add_battler_keys(Json *json, const Setting *setting, const Battler *battler);

static inline void print_multiplier(Out *out, Multiplier multiplier) {
    out_fraction(out, multiplier.numerator, multiplier.denominator);
}

static inline void json_add_multiplier(Json *json, const char *key, Multiplier multiplier) {
    json_add_fraction(json, key, multiplier.numerator, multiplier.denominator);
}

/* Neutral is a dot, so that the rest stands out without colour. */
void grid_multiplier(Grid *grid, const Setting *setting, Multiplier multiplier);

#endif
