#include "pokemon/notation/calculator/line.h"

#include "pokemon/model/training.h"
#include "pokemon/notation/calculator/names.h"
#include "pokemon/rules/battle/damage.h"
#include "pokemon/rules/battle/plays.h"

bool line_split(Text text, Text *attacker, Text *defender) {
    for (const char *at = text.at; at + 2 < text.end; at++) {
        if ((to_lower(at[1]) != 'v' && at[1] != 'i') || !is_space(at[0])) continue;
        Text rest = {at + 1, text.end};
        if (to_lower(at[1]) == 'v' && to_lower(at[2]) == 's')
            rest.at += 2;
        else if (!scan_words(&rest, "into"))
            continue;
        bool has_stop = scan_peek(&rest) == '.';
        if (!has_stop && !text_empty(rest) && !is_space(*rest.at)) continue;
        *attacker = text_trim((Text){text.at, at});
        *defender = text_trim((Text){rest.at + has_stop, text.end});
        return true;
    }
    return false;
}

/* Type: Null has a colon too. */
Text line_without_result(Text text) {
    for (const char *at = text.at; (at = memchr(at, ':', (size_t)(text.end - at))); at++) {
        Text result = text_trim((Text){at + 1, text.end});
        if (text_empty(result) || is_digit(*result.at)) return (Text){text.at, at};
    }
    return text;
}

static void read_result(Text result, CalculatorLine *line) {
    scan_char(&result, ':');
    scan_spaces(&result);
    line->has_range = scan_digits(&result, &line->least) && scan_char(&result, '-') &&
                      (scan_spaces(&result), scan_digits(&result, &line->most));
    line->aftermath = result;
}

arb_status line_check_size(Text text, Refusal *error) {
    if (text_size(text) <= LINE_SIZE_LIMIT) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "calculation-too-long",
                  "a calculator's line has at most {most} bytes", LINE_SIZE_LIMIT);
}

Text line_without_marks(Text text) {
    while (!text_empty(text) && *text.at && strchr("> *`", *text.at)) text.at++;
    while (!text_empty(text) && text.end[-1] && strchr(" *`", text.end[-1])) text.end--;
    return text;
}

arb_status line_read(const Dex *dex, Text text, CalculatorLine *line, Refusal *error) {
    TRY(line_check_size(text, error));
    text = line_without_marks(text);
    Text question = line_without_result(text), attacker, defender;
    if (!line_split(question, &attacker, &defender))
        return REFUSE(
            error, ARB_SYNTAX, "versus-missing",
            "{text} has no \"vs.\", as in \"252 Atk Garchomp Earthquake vs. 0 HP / 0 Def Heatran\"",
            text);
    read_result((Text){question.end, text.end}, line);
    TRY(phrase_read(dex, attacker, true, &line->mentions[ATTACKING].phrase, error));
    return phrase_read(dex, defender, false, &line->mentions[DEFENDING].phrase, error);
}

/* Its status then comes only at the end of the first turn. */
static bool holds_orb(const Participant *target) {
    return target->set.item == ITEM_FLAME_ORB || target->set.item == ITEM_TOXIC_ORB;
}

/* By the move, or by the ability that was named last. */
static bool comes_with_hit(const Encounter *encounter, Id ability, int effect) {
    const Dex *dex = &encounter->dex;
    return row_of(dex, (Origin){FROM_ABILITY, ability}, HOOK_AFTER_HIT, ACT_SET_FIELD, effect) ||
           row_of(dex, (Origin){FROM_MOVE, encounter->play.attack.move}, HOOK_AFTER_HIT,
                  ACT_SET_FIELD, effect);
}

static bool scan_cause(Text *text, Encounter *encounter, Id ability) {
    Participant *target = &encounter->sides[DEFENDING];
    int status = scan_term(text, pokemon_status_terms, STATUS_BURN, STATUS_SLEEP);
    if (status >= 0 && !scan_phrase(text, "heal") && !scan_phrase(text, "orb")) {
        if (!holds_orb(target)) target->status = (uint8_t)status;
        return true;
    }
    if (status >= 0) return false;
    int effect = scan_phrase(text, "sandstorm")
                     ? FIELD_SAND
                     : scan_term(text, pokemon_field_terms, FIELD_HAIL, FIELD_GRAVITY);
    int condition = effect < 0 ? scan_term(text, pokemon_condition_terms, CONDITION_STEALTH_ROCK,
                                           CONDITION_ABILITY_ON)
                               : -1;
    if (effect >= 0 && !comes_with_hit(encounter, ability, effect))
        encounter->field = field_with(encounter->field, (FieldEffect)effect);
    /* A move that binds or salts does so only once it has hit. */
    Role role =
        condition == CONDITION_LEECH_SEED && scan_phrase(text, "recovery") ? ATTACKING : DEFENDING;
    if (condition >= 0 && condition != CONDITION_BOUND)
        encounter->sides[role].conditions =
            conditions_joined(encounter->sides[role].conditions, CONDITIONS_OF(condition));
    return effect >= 0 || condition >= 0;
}

static bool scan_gear(Text *text, Encounter *encounter, Id *last_ability) {
    const Dex *dex = &encounter->dex;
    Participant *target = &encounter->sides[DEFENDING];
    Openings openings;
    openings_find(*text, &openings);
    size_t words = openings_longest(&openings, ARB_POKEMON_ITEM);
    Id item = words ? openings.ids[words - 1][ARB_POKEMON_ITEM] : 0;
    if (!words) words = openings_longest(&openings, ARB_POKEMON_ABILITY);
    if (!words) return false;
    Id ability = item ? 0 : openings.ids[words - 1][ARB_POKEMON_ABILITY];
    if (item && pokemon_exists(dex, ARB_POKEMON_ITEM, item)) target->set.item = item;
    if (pokemon_may_have(dex, target->set.species, ability)) target->set.ability = ability;
    if (ability == ABILITY_POISON_HEAL && !target->status && !holds_orb(target))
        target->status = STATUS_POISON;

    if (ability) *last_ability = ability;
    text->at = openings.ends[words - 1];
    return true;
}

/* Words that it does not know are passed over, as nothing after the colon is part of the question.
 */
void line_take_aftermath(Text text, Encounter *encounter) {
    bool is_after = false;
    Id ability = 0;
    while (scan_spaces(&text), !text_empty(text)) {
        Text rest = text;
        uint64_t hp;
        if (scan_words(&rest, "from") && (scan_spaces(&rest), scan_digits(&rest, &hp)) &&
            hp <= UINT16_MAX && scan_phrase(&rest, "hp"))
            encounter->sides[DEFENDING].hp = (uint16_t)hp;
        rest = text;
        if (is_after &&
            (scan_gear(&text, encounter, &ability) || scan_cause(&text, encounter, ability)))
            continue;
        text = rest;
        is_after |= text_is(scan_field(&text, " "), "after");
    }
}

void encounter_of_line(const Dex *dex, const CalculatorLine *line, Encounter *encounter,
                       Warnings *warnings) {
    encounter_of_mentions(dex, line->mentions, encounter, warnings);
    line_take_aftermath(line->aftermath, encounter);
}

static bool gives_range(const Encounter *encounter, const CalculatorLine *line) {
    Damage damage;
    damage_of(encounter, &damage);
    return (uint64_t)damage_least(&damage) == line->least &&
           (uint64_t)damage_most(&damage) == line->most;
}

/* What a calculator does not show. */
enum { FIT_DOUBLES = 1, FIT_LEVEL_50 = 2, FIT_LEVEL_5 = 4, FIT_NO_ABILITY = 8, FIT_END = 16 };

static Encounter fitted(Encounter encounter, unsigned fit) {
    if (fit & FIT_DOUBLES) encounter.field |= FIELD_OF(FIELD_DOUBLES);
    if (fit & FIT_NO_ABILITY) encounter.sides[DEFENDING].set.ability = ARB_POKEMON_NO_ABILITY;
    for (Role role = 0; fit & (FIT_LEVEL_50 | FIT_LEVEL_5) && role < ROLE_COUNT; role++)
        encounter.sides[role].set.level = fit & FIT_LEVEL_50 ? 50 : 5;
    return encounter;
}

static void warn_of_fit(const Encounter *encounter, unsigned fit, Warnings *warnings) {
    if (fit & (FIT_LEVEL_50 | FIT_LEVEL_5))
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "level-from-result",
                    "the line's own result fits level {level}, so that is taken",
                    encounter->sides[ATTACKING].set.level);
    if (fit & FIT_DOUBLES)
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "doubles-from-result",
                    "the line's own result fits a double battle, so that is taken");
    if (fit & FIT_NO_ABILITY)
        REFUSAL_SET(
            warnings_add(warnings), ARB_OK, "no-ability-from-result",
            "the line's own result fits a defender whose ability does nothing, so that is taken");
}

void encounter_fit_to_line(const CalculatorLine *line, bool level_is_given, Encounter *encounter,
                           Warnings *warnings) {
    if (!line->has_range || gives_range(encounter, line)) return;
    bool has_level = level_is_given || line->mentions[ATTACKING].phrase.level ||
                     line->mentions[DEFENDING].phrase.level ||
                     training_level(&encounter->dex) != MAX_LEVEL;
    unsigned settled = (has_level ? FIT_LEVEL_50 | FIT_LEVEL_5 : 0U) |
                       (encounter->dex.generation <= 2 ? FIT_DOUBLES : 0U) |
                       (line->mentions[DEFENDING].phrase.ability ? FIT_NO_ABILITY : 0U);
    for (unsigned fit = 1; fit < FIT_END; fit++) {
        Encounter other = fitted(*encounter, fit);
        if (fit & settled || !gives_range(&other, line)) continue;
        *encounter = other;
        warn_of_fit(encounter, fit, warnings);
        return;
    }
    REFUSAL_SET(warnings_add(warnings), ARB_OK, "other-result-in-line",
                "the line says {least}-{most}, so it was made under other rules or with something "
                "that it does not show",
                line->least, line->most);
}
