#include "pokemon/notation/calculator/line.h"

#include "pokemon/model/training.h"
#include "pokemon/notation/calculator/names.h"
#include "pokemon/rules/battle/damage.h"

bool line_split(Text text, Text *attacker, Text *defender) {
    for (const char *at = text.at; at + 2 < text.end; at++) {
        if (to_lower(at[1]) != 'v' || !is_space(at[0]) || to_lower(at[2]) != 's') continue;
        Text rest = {at + 3, text.end};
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

arb_status line_read(const Dex *dex, Text text, CalculatorLine *line, Refusal *error) {
    TRY(line_check_size(text, error));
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

static bool scan_cause(Text *text, Encounter *encounter) {
    Participant *target = &encounter->sides[DEFENDING];
    int status = scan_term(text, pokemon_status_terms, STATUS_BURN, STATUS_SLEEP);
    if (status >= 0 && !scan_phrase(text, "heal") && !scan_phrase(text, "orb")) {
        target->status = (uint8_t)status;
        return true;
    }
    if (status >= 0) return false;
    int effect = scan_phrase(text, "sandstorm")
                     ? FIELD_SAND
                     : scan_term(text, pokemon_field_terms, FIELD_HAIL, FIELD_GRAVITY);
    int condition = effect < 0 ? scan_term(text, pokemon_condition_terms, CONDITION_STEALTH_ROCK,
                                           CONDITION_ABILITY_ON)
                               : -1;
    if (effect >= 0) encounter->field = field_with(encounter->field, (FieldEffect)effect);
    /* A move that binds or salts does so only once it has hit. */
    if (condition >= 0 && condition != CONDITION_BOUND)
        target->conditions |= CONDITIONS_OF(condition);
    return effect >= 0 || condition >= 0;
}

static bool scan_gear(Text *text, Encounter *encounter) {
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
    if (ability == ABILITY_POISON_HEAL && !target->status) target->status = STATUS_POISON;
    if (item) target->conditions &= ~CONDITIONS_OF(CONDITION_UNNAMED_ITEM);
    text->at = openings.ends[words - 1];
    return true;
}

/* Words that it does not know are passed over, as nothing after the colon is part of the question.
 */
static void take_aftermath(Text text, Encounter *encounter) {
    bool is_after = false;
    while (scan_spaces(&text), !text_empty(text)) {
        Text rest = text;
        uint64_t hp;
        if (scan_words(&rest, "from") && (scan_spaces(&rest), scan_digits(&rest, &hp)) &&
            hp <= UINT16_MAX)
            encounter->sides[DEFENDING].hp = (uint16_t)hp;
        rest = text;
        if (is_after && (scan_gear(&text, encounter) || scan_cause(&text, encounter))) continue;
        text = rest;
        is_after |= text_is(scan_field(&text, " "), "after");
    }
}

void encounter_of_line(const Dex *dex, const CalculatorLine *line, Encounter *encounter,
                       Warnings *warnings) {
    encounter_of_mentions(dex, line->mentions, encounter, warnings);
    take_aftermath(line->aftermath, encounter);
}

static bool gives_range(const Encounter *encounter, const CalculatorLine *line) {
    Damage damage;
    damage_of(encounter, &damage);
    return (uint64_t)damage_least(&damage) == line->least &&
           (uint64_t)damage_most(&damage) == line->most;
}

static void warn_of_fit(const Encounter *given, const Encounter *fitted, Warnings *warnings) {
    int level = fitted->sides[ATTACKING].set.level;
    if (level != given->sides[ATTACKING].set.level)
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "level-from-result",
                    "the line's own result fits level {level}, so that is taken", level);
    if (fitted->field != given->field)
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "doubles-from-result",
                    "the line's own result fits a double battle, so that is taken");
}

void encounter_fit_to_line(const CalculatorLine *line, Encounter *encounter, Warnings *warnings) {
    static const uint8_t levels[] = {0, 50, 5};
    if (!line->has_range || gives_range(encounter, line)) return;
    bool has_level = line->mentions[ATTACKING].phrase.level ||
                     line->mentions[DEFENDING].phrase.level ||
                     training_level(&encounter->dex) != MAX_LEVEL;
    for (size_t choice = 1; choice < (has_level ? 2 : 2 * COUNT_OF(levels)); choice++) {
        Encounter fitted = *encounter;
        if (choice % 2 && encounter->dex.generation > 2) fitted.field |= FIELD_OF(FIELD_DOUBLES);
        for (Role role = 0; choice >= 2 && role < ROLE_COUNT; role++)
            fitted.sides[role].set.level = levels[choice / 2];
        if (!gives_range(&fitted, line)) continue;
        warn_of_fit(encounter, &fitted, warnings);
        *encounter = fitted;
        return;
    }
    REFUSAL_SET(warnings_add(warnings), ARB_OK, "other-result-in-line",
                "the line says {least}-{most}, so it was made under other rules or with something "
                "that it does not show",
                line->least, line->most);
}
