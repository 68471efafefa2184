/* What `hit`, `weaknesses` and `counters` share: the two sides, and the abilities that they might
 * have. */
#ifndef COMMANDS_POKEMON_MATCHUP_H
#define COMMANDS_POKEMON_MATCHUP_H

#include "commands/pokemon/common.h"
#include "pokemon/rules/matchup.h"

typedef struct {
    Option ability, item, tera;
} SideOptions;

extern const SideOptions pokemon_side_options[PARTY_COUNT];
extern const Option pokemon_attacker_option;

#define SIDE_OPTIONS(side)                                                                         \
    &pokemon_side_options[side].ability, &pokemon_side_options[side].item,                         \
        &pokemon_side_options[side].tera
#define MATCHUP_OPTIONS                                                                            \
    SIDE_OPTIONS(TARGET), &pokemon_attacker_option, SIDE_OPTIONS(ATTACKER), RULES_OPTIONS,         \
        &pokemon_lang_option

/* Reads the target, which starts at that operand, and the options of both sides. The matchup
 * borrows the setting and `sets`. */
arb_status matchup_read(const Setting *setting, size_t operand, Set sets[PARTY_COUNT],
                        Matchup *matchup, Refusal *error);

typedef struct {
    Alternatives alternatives;
    Out notes; /* those and other remarks as sentences, one a line */
} Remarks;

/* The caller frees remarks->notes. */
void matchup_remark(const Setting *setting, const Matchup *matchup, const Attacks *attacks,
                    Remarks *remarks);

/* Adds only the remarks on one side's abilities. */
void matchup_remark_on_abilities(const Setting *setting, const Matchup *matchup, Party side,
                                 const Attacks *attacks, Remarks *remarks);

/* Warns if it has, without being given it, an ability on which the sources differ. */
void warn_of_disputed_ability(const Setting *setting, const Battler *battler);

/* The keys `target`, `alternatives`, `notes` and `warnings`. */
void matchup_add_json(Reply *reply, const Setting *setting, const Matchup *matchup,
                      const Remarks *remarks);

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
