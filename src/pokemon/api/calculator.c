/* Calculators and fighters. */
#include "pokemon/api/calculator.h"

#include "pokemon/model/training.h"
#include "pokemon/notation/calculator/mention.h"
#include "pokemon/notation/formats.h"
#include "pokemon/rules/battle/plays.h"
#include "pokemon/rules/battle/race.h"

#include <stdlib.h>

static arb_status read_rules(Text text, Rules *rules, Refusal *error) {
    if (is_digit(scan_peek(&text)))
        return rules_read_generation(text, "a generation", rules, error);
    const Format *format;
    TRY(format_find(text, &format, error));
    *rules = rules_of_format(format);
    return ARB_OK;
}

static arb_status make_calculator(const char *name, arb_pokemon_calculator **calculator,
                                  Refusal *error) {
    Rules rules = {0};
    TRY(require(calculator, "the calculator", error));
    *calculator = NULL;
    if (name) TRY(read_rules(text_of(name), &rules, error));
    *calculator = calloc(1, sizeof **calculator);
    if (!*calculator) return REFUSE_MEMORY(error);
    return pokemon_open(rules, &(*calculator)->dex, error);
}

arb_status arb_pokemon_calculator_new(const char *rules, arb_pokemon_calculator **calculator,
                                      arb_error *error) {
    Refusal refusal;
    return refusal_export(make_calculator(rules, calculator, &refusal), &refusal, error);
}

void arb_pokemon_calculator_free(arb_pokemon_calculator *calculator) {
    if (!calculator) return;
    distribution_free(&calculator->room);
    out_free(&calculator->text);
    free(calculator);
}

static arb_status set_field(arb_pokemon_calculator *calculator, const char *field, Refusal *error) {
    Standing standing = {0};
    TRY(require(calculator, "the calculator", error));
    TRY(require(field, "the field", error));
    TRY(standing_read_field(text_of(field), SIDES_BY_ROLE, &standing, error));
    TRY(standing_check(&calculator->dex, &standing, error));
    calculator->standing = standing;
    return ARB_OK;
}

arb_status arb_pokemon_calculator_set_field(arb_pokemon_calculator *calculator, const char *field,
                                            arb_error *error) {
    Refusal refusal;
    return refusal_export(set_field(calculator, field, &refusal), &refusal, error);
}

bool arb_pokemon_calculator_allows(const arb_pokemon_calculator *calculator, arb_pokemon_kind kind,
                                   arb_pokemon_id id) {
    if (!calculator || pokemon_check(&calculator->dex, kind, id, NULL) != ARB_OK) return false;
    return kind == ARB_POKEMON_MOVE || kind == ARB_POKEMON_TYPE ||
           format_allows(calculator->dex.rules.format, kind, id);
}

const char *calculator_end_text(arb_pokemon_calculator *calculator) {
    Out *text = &calculator->text;
    out_char(text, 0);
    bool failed = text->status != ARB_OK;
    text->size = 0;
    text->status = ARB_OK;
    return failed ? NULL : text->bytes;
}

/* A caller hears of no warning, so what an export would pass over is refused. */
static arb_status read_whole(const Dex *dex, Text text, Mention *mention, Refusal *error) {
    Warnings warnings = {0};
    arb_status status = mention_read(dex, text, mention, &warnings, error);
    if (status == ARB_OK && warnings.out_of_memory) status = REFUSE_MEMORY(error);
    if (status == ARB_OK && warnings.count) {
        *error = warnings.items[0];
        status = error->status = ARB_SYNTAX;
    }
    warnings_free(&warnings);
    return status;
}

static arb_status read_fighter(const arb_pokemon_calculator *calculator, const char *set,
                               const char *standing, arb_pokemon_fighter **fighter,
                               Refusal *error) {
    TRY(require(fighter, "the fighter", error));
    *fighter = NULL;
    TRY(require(calculator, "the calculator", error));
    TRY(require(set, "the set", error));
    const Dex *dex = &calculator->dex;
    Mention mention;
    TRY(read_whole(dex, text_of(set), &mention, error));
    if (standing) TRY(phrase_read_more(dex, text_of(standing), false, &mention.phrase, error));
    TRY(mention_check_stats(&mention, error));
    if (mention.phrase.play.critical)
        return REFUSE(error, ARB_USAGE, "critical-fighter",
                      "a critical hit can be given only in a calculator's line");
    Field field = field_of_mention(dex, &mention);
    Participant participant = participant_of_mention(dex, &mention);
    TRY(encounter_check_standing(&(Encounter){*dex, {participant, participant}, field}, error));
    *fighter = malloc(sizeof **fighter);
    if (!*fighter) return REFUSE_MEMORY(error);
    **fighter = (arb_pokemon_fighter){participant, field, mention.phrase.field, dex->edition,
                                      training_level(dex)};
    return ARB_OK;
}

arb_status arb_pokemon_fighter_read(const arb_pokemon_calculator *calculator, const char *set,
                                    const char *standing, arb_pokemon_fighter **fighter,
                                    arb_error *error) {
    Refusal refusal;
    return refusal_export(read_fighter(calculator, set, standing, fighter, &refusal), &refusal,
                          error);
}

void arb_pokemon_fighter_free(arb_pokemon_fighter *fighter) { free(fighter); }

arb_status calculator_check_fighter(const arb_pokemon_calculator *calculator,
                                    const arb_pokemon_fighter *fighter, Refusal *error) {
    TRY(require(calculator, "the calculator", error));
    TRY(require(fighter, "the fighter", error));
    if (fighter->edition == calculator->dex.edition &&
        fighter->level == training_level(&calculator->dex))
        return ARB_OK;
    return REFUSE(error, ARB_USAGE, "fighter-of-other-rules",
                  "the fighter was read under other rules");
}

static arb_status find_speed(const arb_pokemon_calculator *calculator,
                             const arb_pokemon_fighter *fighter, int *speed, Refusal *error) {
    TRY(calculator_check_fighter(calculator, fighter, error));
    TRY(require(speed, "the speed", error));
    Encounter encounter = encounter_alone(&calculator->dex, &fighter->participant, fighter->field);
    Speeds speeds;
    standing_apply(&calculator->standing, &encounter);
    speeds_of(&encounter, 0, 0, NULL, &speeds);
    *speed = speeds.speeds[ATTACKING];
    return ARB_OK;
}

arb_status arb_pokemon_fighter_speed(const arb_pokemon_calculator *calculator,
                                     const arb_pokemon_fighter *fighter, int *speed,
                                     arb_error *error) {
    Refusal refusal;
    return refusal_export(find_speed(calculator, fighter, speed, &refusal), &refusal, error);
}
