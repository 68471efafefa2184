/* Damage, and reading its answer. */
#include "pokemon/api/calculator.h"
#include "pokemon/notation/calculator/line.h"
#include "pokemon/notation/calculator/line_writer.h"
#include "pokemon/rules/battle/plays.h"

static arb_status check_call(arb_pokemon_calculator *calculator, arb_pokemon_depth depth,
                             const arb_pokemon_damage **damage, Refusal *error) {
    TRY(require(damage, "the damage", error));
    *damage = NULL;
    TRY(require(calculator, "the calculator", error));
    calculator->last.assessment.ko.count = 0;
    if ((unsigned)depth <= ARB_POKEMON_WHOLE) return ARB_OK;
    return REFUSE(error, ARB_USAGE, "no-such-depth", "there is no depth {depth}", (int)depth);
}

static arb_status answer(arb_pokemon_calculator *calculator, arb_pokemon_depth depth,
                         const arb_pokemon_damage **damage, Refusal *error) {
    static const Depth depths[] = {ASSESS_ROLLS, ASSESS_LINE, ASSESS_WHOLE};
    arb_pokemon_damage *last = &calculator->last;
    TRY(assess(&last->encounter, depths[depth], &calculator->room, &last->assessment, error));
    *damage = last;
    return ARB_OK;
}

static arb_status of_fighters(arb_pokemon_calculator *calculator,
                              const arb_pokemon_fighter *attacker, Attack attack,
                              const arb_pokemon_fighter *defender, arb_pokemon_depth depth,
                              const arb_pokemon_damage **damage, Refusal *error) {
    TRY(check_call(calculator, depth, damage, error));
    TRY(calculator_check_fighter(calculator, attacker, error));
    TRY(calculator_check_fighter(calculator, defender, error));
    TRY(pokemon_check(&calculator->dex, ARB_POKEMON_MOVE, attack.move, error));
    Encounter *encounter = &calculator->last.encounter;
    Field field =
        field_joined(attacker->field, defender->field) | field_of_format(&calculator->dex);
    *encounter = (Encounter){
        calculator->dex, {attacker->participant, defender->participant}, field, .play = {attack}};
    standing_apply(&calculator->standing, encounter);
    TRY(encounter_settle_play(encounter, error));
    return answer(calculator, depth, damage, error);
}

arb_status arb_pokemon_damage_of(arb_pokemon_calculator *calculator,
                                 const arb_pokemon_fighter *attacker, arb_pokemon_attack attack,
                                 const arb_pokemon_fighter *defender, arb_pokemon_depth depth,
                                 const arb_pokemon_damage **damage, arb_error *error) {
    Refusal refusal;
    return refusal_export(
        of_fighters(calculator, attacker, attack, defender, depth, damage, &refusal), &refusal,
        error);
}

static arb_status of_line(arb_pokemon_calculator *calculator, const char *text,
                          arb_pokemon_depth depth, const arb_pokemon_damage **damage,
                          Refusal *error) {
    TRY(check_call(calculator, depth, damage, error));
    TRY(require(text, "the line", error));
    Encounter *encounter = &calculator->last.encounter;
    CalculatorLine line;
    TRY(line_read(&calculator->dex, text_of(text), &line, error));
    encounter_of_line(&calculator->dex, &line, encounter, NULL);
    standing_apply(&calculator->standing, encounter);
    TRY(encounter_check_standing(encounter, error));
    TRY(encounter_settle_play(encounter, error));
    encounter_fit_to_line(&line, false, encounter, NULL);
    return answer(calculator, depth, damage, error);
}

arb_status arb_pokemon_damage_of_line(arb_pokemon_calculator *calculator, const char *line,
                                      arb_pokemon_depth depth, const arb_pokemon_damage **damage,
                                      arb_error *error) {
    Refusal refusal;
    return refusal_export(of_line(calculator, line, depth, damage, &refusal), &refusal, error);
}

bool arb_pokemon_damage_is_reliable(const arb_pokemon_damage *damage) {
    return damage && assessment_is_reliable(&damage->assessment);
}

const uint32_t *arb_pokemon_damage_rolls(const arb_pokemon_damage *damage, size_t *count) {
    if (count) *count = damage ? damage->assessment.damage.rolls.count : 0;
    return damage ? damage->assessment.damage.rolls.at : NULL;
}

int arb_pokemon_damage_hp(const arb_pokemon_damage *damage) {
    return damage ? assessment_hp(&damage->assessment) : 0;
}

/* A double has fewer bits, and the least that can happen must not become 0. */
static double chance_within(const Knockouts *ko, int uses) {
    enum { DROPPED_BITS = 4 };
    if (uses < 1 || !ko->count) return -1;
    Chance chance = ko->within[least_of(uses, ko->count) - 1];
    if (uses > ko->count && chance != CERTAINTY) return -1;
    return (double)most_of((int64_t)(chance >> DROPPED_BITS), chance != 0) /
           (double)(CERTAINTY >> DROPPED_BITS);
}

double arb_pokemon_damage_ko(const arb_pokemon_damage *damage, int uses) {
    return damage ? chance_within(&damage->assessment.ko, uses) : -1;
}

double arb_pokemon_damage_odds(const arb_pokemon_damage *damage, int uses) {
    return damage ? chance_within(&damage->assessment.odds, uses) : -1;
}

const char *arb_pokemon_damage_line(arb_pokemon_calculator *calculator) {
    if (!calculator || !calculator->last.assessment.ko.count) return NULL;
    line_write(&calculator->text, &calculator->last.encounter, &calculator->last.assessment);
    return calculator_end_text(calculator);
}
