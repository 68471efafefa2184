#include "pokemon/rules/battle/plays.h"

#include "pokemon/model/training.h"
#include "pokemon/rules/battle/damage.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/battle/turn.h"

const Rule *row_of(const Dex *dex, Origin origin, Hook hook, Verb verb, int amount) {
    for (const Rule *rule = rules_of(origin); rule && rule->hook; rule++)
        if (rule->hook == hook && rule->verb == verb && (amount < 0 || rule->amount == amount) &&
            rule_is_in(rule, dex->edition))
            return rule;
    return NULL;
}

static Field field_of_row(const Rule *rule) {
    if (rule->hook == HOOK_ENTRY && rule->verb == ACT_SET_FIELD) return FIELD_OF(rule->amount);
    bool scales =
        rule->hook == HOOK_SPEED || (rule->hook >= HOOK_POWER && rule->hook <= HOOK_DEFENSE_APART);
    for (const Test *test = rule->tests; scales && test < rule->tests + TEST_LIMIT; test++)
        if (test->kind == TEST_FIELD && !test->flags)
            return test->value & (ANY_WEATHER | ANY_TERRAIN);
    return 0;
}

Field field_of_ability(const Dex *dex, Id ability) {
    for (const Rule *rule = pokemon_ability_rules[ability]; rule && rule->hook; rule++) {
        Field field = rule_is_in(rule, dex->edition) ? field_of_row(rule) : 0;
        if (field == ANY_SNOW) return FIELD_OF(dex->generation < 9 ? FIELD_HAIL : FIELD_SNOW);
        if (field) return field & -field;
    }
    return 0;
}

static arb_status check_term(const Dex *dex, const Term *term, Refusal *error) {
    if (term->since <= dex->generation) return ARB_OK;
    return REFUSE(error, ARB_UNKNOWN, "condition-not-in-generation",
                  "generation {generation} does not have {name}, which came in generation {since}",
                  dex->generation, term->name, term->since);
}

arb_status check_terms(const Dex *dex, const Term *terms, uint64_t set, Refusal *error) {
    for (; set; set &= set - 1) TRY(check_term(dex, &terms[__builtin_ctzll(set)], error));
    return ARB_OK;
}

arb_status participant_check(const Dex *dex, const Participant *participant, Refusal *error) {
    const Set *set = &participant->set;
    const char *name = pokemon_name(ARB_POKEMON_SPECIES, set->species);
    Conditions named = participant->conditions & (CONDITIONS_OF(NAMED_CONDITIONS) - 1);
    TRY(check_terms(dex, pokemon_condition_terms, named, error));
    TRY(pokemon_check_tera(dex, participant->tera, error));
    bool is_later_game = dex->rules.champions || (dex->rules.format && dex->generation > 8);
    if (is_later_game && participant->conditions & CONDITIONS_OF(CONDITION_DYNAMAX))
        return REFUSE(error, ARB_ILLEGAL, "dynamax-not-here",
                      "there is no Dynamax after generation 8");
    int per_stat = training_allowance(dex).per_stat;
    for (Stat stat = 0; dex->rules.champions && stat < STAT_COUNT; stat++)
        if (set->evs[stat] > per_stat)
            return REFUSE(error, ARB_LIMIT, "too-many-stat-points",
                          "{name} has {points} in {stat}, and Champions has at most {most} stat "
                          "points in one stat",
                          name, set->evs[stat], pokemon_stat_name(stat), per_stat);
    int most = participant->hp ? active_as_given(dex, participant).stats[STAT_HP] : 0;
    if (participant->hp <= most) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "hp-above-greatest",
                  "{name} has at most {most} HP, and not {hp}", name, most, participant->hp);
}

arb_status encounter_check_standing(const Encounter *encounter, Refusal *error) {
    TRY(check_terms(&encounter->dex, pokemon_field_terms, encounter->field, error));
    TRY(participant_check(&encounter->dex, &encounter->sides[ATTACKING], error));
    return participant_check(&encounter->dex, &encounter->sides[DEFENDING], error);
}

/* The move as it would be used, with only its own rows at work or with its user's too. */
static Use prepared(const Encounter *encounter, bool with_ability) {
    Encounter copy = *encounter;
    if (!with_ability) copy.sides[ATTACKING].set.ability = ARB_POKEMON_NO_ABILITY;
    Referee referee;
    Findings findings;
    findings_clear(&findings);
    battle_open(&referee, &copy, NULL, &findings, NULL, true);
    use_prepare(&referee);
    return referee.battle.use;
}

/* Of the plain Z-Moves or Max Moves there is one for each type. */
static Id move_of_type(const Dex *dex, Id first, uint32_t trait, Type type) {
    for (Id move = first;; move++) {
        const MoveEra *era = pokemon_move_era(dex, move);
        if (era->traits & trait && !(era->traits & IS_STATUS) && era->type == type) return move;
    }
}

static Type z_type(const Encounter *encounter) {
    Id move = encounter->play.attack.move;
    if (move == MOVE_WEATHER_BALL) return prepared(encounter, false).type;
    return pokemon_move_era(&encounter->dex, move)->type;
}

bool play_fits_crystal(const Encounter *encounter) {
    const ItemFacts *crystal = &pokemon_item_facts[encounter->sides[ATTACKING].set.item];
    Id move = encounter->play.attack.move;
    const MoveEra *era = pokemon_move_era(&encounter->dex, move);
    return era->z_power && (crystal->z_from == move || crystal->z_type == era->type);
}

arb_status play_make_z(Encounter *encounter, Refusal *error) {
    const Dex *dex = &encounter->dex;
    Play *play = &encounter->play;
    const MoveEra *era = pokemon_move_era(dex, play->attack.move);
    if (!era->z_power || dex->rules.champions)
        return REFUSE(error, ARB_ILLEGAL, "no-z-move", "no Z-Move is made of {move} here",
                      pokemon_name(ARB_POKEMON_MOVE, play->attack.move));
    const ItemFacts *crystal = &pokemon_item_facts[encounter->sides[ATTACKING].set.item];
    if (crystal->z_from == play->attack.move) {
        *play = (Play){{crystal->z_move}, .critical = play->critical};
        return ARB_OK;
    }
    Id move = move_of_type(dex, MOVE_BREAKNECK_BLITZ, IS_Z_MOVE, z_type(encounter));
    *play = (Play){
        {move}, (uint16_t)(era->z_power * TENTHS), era->category, .critical = play->critical};
    return ARB_OK;
}

/* Of a Z-Move or a Max Move: whether its power goes by the move that it is made of. */
static bool takes_power(const MoveEra *era) {
    enum { OWN_POWER = 160 }; /* the least of those that have their own */
    return era->traits & (IS_Z_MOVE | IS_MAX_MOVE) && !(era->traits & IS_FIXED) &&
           era->power < OWN_POWER;
}

static Id max_move_of(const Dex *dex, Id form, Type type) {
    for (const GMaxMove *each = pokemon_g_max_moves; each->form; each++)
        if (each->form == form && pokemon_move_era(dex, each->move)->type == type)
            return each->move;
    return move_of_type(dex, MOVE_MAX_FLARE, IS_MAX_MOVE, type);
}

static void play_make_max(Encounter *encounter) {
    Play *play = &encounter->play;
    const MoveEra *era = pokemon_move_era(&encounter->dex, play->attack.move);
    Type type = prepared(encounter, true).type;
    if (!era->max_power || !type || type == ARB_POKEMON_STELLAR) return;
    Id move = max_move_of(&encounter->dex, encounter->sides[ATTACKING].set.species, type);
    int power = takes_power(pokemon_move_era(&encounter->dex, move)) ? era->max_power : 0;
    *play = (Play){{move}, (uint16_t)(power * TENTHS), era->category, .critical = play->critical};
}

static arb_status check_play(const Encounter *encounter, Refusal *error) {
    const Play *play = &encounter->play;
    TRY(pokemon_check_attack(&encounter->dex, play->attack, error));
    const MoveEra *era = pokemon_move_era(&encounter->dex, play->attack.move);
    const char *name = pokemon_name(ARB_POKEMON_MOVE, play->attack.move);
    if (era->category == CATEGORY_STATUS)
        return REFUSE(error, ARB_ILLEGAL, "status-move",
                      "{move} is a status move, and deals no damage", name);
    if (play->attack.type && play->attack.type != era->type && !(era->traits & IS_VARIABLE))
        return REFUSE(error, ARB_ILLEGAL, "move-of-one-type", "the type of {move} cannot be chosen",
                      name);
    if (takes_power(era) && !play->power)
        return REFUSE(error, ARB_UNKNOWN, "power-needed",
                      "the power of {move} goes by the move that it is made of: name that move, or "
                      "give the power",
                      name);
    if (play->hits <= era->most_hits) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "too-many-hits", "{move} hits at most {most} time{s}", name,
                  era->most_hits);
}

static void drop_needless_power(Encounter *encounter) {
    Play stated = encounter->play;
    Damage natural;
    encounter->play.power = 0;
    damage_of(encounter, &natural);
    if (natural.power != stated.power || natural.findings.has_doubt) encounter->play = stated;
}

/* A phrase names an item only if that does something. */
static void infer_item(Encounter *encounter) {
    Participant *target = &encounter->sides[DEFENDING];
    const Play *play = &encounter->play;
    Id move = play->attack.move;
    bool needs_item = move == MOVE_POLTERGEIST ||
                      (move == MOVE_KNOCK_OFF &&
                       play->power > pokemon_move_era(&encounter->dex, move)->power * TENTHS);
    if (needs_item && target->given != GIVEN_AS_EXPORT && !target->set.item &&
        !target->holds_nothing)
        target->conditions |= CONDITIONS_OF(CONDITION_UNNAMED_ITEM);
}

arb_status encounter_settle_play(Encounter *encounter, Refusal *error) {
    TRY(check_play(encounter, error));
    infer_item(encounter);
    if (pokemon_move_era(&encounter->dex, encounter->play.attack.move)->traits &
        (IS_Z_MOVE | IS_MAX_MOVE))
        return ARB_OK;
    if (encounter->sides[ATTACKING].conditions & CONDITIONS_OF(CONDITION_DYNAMAX)) {
        play_make_max(encounter);
    } else if (encounter->play.power) {
        drop_needless_power(encounter);
    }
    return ARB_OK;
}
