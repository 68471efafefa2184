#include "pokemon/notation/calculator/modifiers.h"

#include "pokemon/model/training.h"
#include "pokemon/notation/calculator/names.h"
#include "pokemon/notation/spread.h"

/* Each scan_ function takes one thing if it comes next, and leaves the text alone if not. */

static Stat scan_stat(Text *text) {
    Text rest = *text, word = scan_letters(&rest);
    Stat stat = 0;
    /* The calculator's own spellings come first, since they are nearly all that is met. */
    while (stat < STAT_COUNT && (text_size(word) != 2U + (stat != STAT_HP) ||
                                 memcmp(word.at, pokemon_stat_name(stat), text_size(word)) != 0))
        stat++;
    if (stat == STAT_COUNT && !text_empty(word)) stat = spread_stat_named(word);
    if (stat != STAT_COUNT) *text = rest;
    return stat;
}

arb_status check_range_in_line(uint64_t number, const char *what, int least, int most,
                               Refusal *error) {
    if (number >= (uint64_t)least && number <= (uint64_t)most) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "out-of-range-in-line",
                  "{what} must be from {least} to {most}, not {number}", what, least, most, number);
}

static arb_status take_stage(Reading *reading, Text *text, int sign, uint64_t number) {
    TRY(check_range_in_line(number, "a boost", 0, MAX_STAGE, reading->error));
    Stat stat = scan_stat(text);
    int8_t stage = (int8_t)(sign * (int)number);
    if (stat == STAT_COUNT || stat == STAT_HP) {
        reading->phrase->stage = stage;
    } else {
        reading->phrase->boosts.at[stat] = stage;
    }
    return ARB_OK;
}

/* In Wonder Room "252 Def (SpD)" says which stat the EVs are in. */
static arb_status take_evs(Reading *reading, Text *text, Stat stat, char sign, uint64_t number) {
    Phrase *phrase = reading->phrase;
    TRY(check_range_in_line(number, "EVs", 0, MAX_EV, reading->error));
    Text rest = *text;
    Stat swapped = scan_char(&rest, '(') ? scan_stat(&rest) : STAT_COUNT;
    if (swapped != STAT_COUNT && scan_char(&rest, ')')) {
        stat = swapped;
        *text = rest;
    }
    if (phrase->trained >> stat & 1)
        return REFUSE(reading->error, ARB_ILLEGAL, "evs-twice", "the EVs in {stat} are given twice",
                      pokemon_stat_name(stat));
    phrase->evs[stat] = (uint8_t)number;
    phrase->trained |= (uint8_t)(1U << stat);
    phrase->last_stat = stat;
    Stat *marked = sign == '+' ? &phrase->raised : &phrase->lowered;
    if (sign && *marked && *marked != stat)
        return REFUSE(reading->error, ARB_ILLEGAL, "two-nature-signs",
                      "a nature raises one stat and lowers one, so {first} and {second} cannot "
                      "have the same sign",
                      pokemon_stat_name(*marked), pokemon_stat_name(stat));
    if (sign) *marked = stat;
    return ARB_OK;
}

static char scan_sign(Text *text) {
    return (char)(scan_peek(text) == '+' || scan_peek(text) == '-' ? *text->at++ : 0);
}

static arb_status take_bare_evs(Reading *reading, char sign, uint64_t number) {
    TRY(check_range_in_line(number, "EVs", 0, MAX_EV, reading->error));
    reading->phrase->has_bare_evs = true;
    reading->phrase->bare_evs = (uint8_t)number;
    reading->phrase->bare_sign = sign;
    return ARB_OK;
}

/* The "/4" or "/252+" of "252/4", which is HP and then the stat that is hit. A stat's name may
 * follow. */
static arb_status take_pair(Reading *reading, Text *text, uint64_t hp, bool *found) {
    uint64_t number;
    *found = (scan_spaces(text), scan_digits(text, &number));
    if (!*found) return ARB_OK;
    char sign = scan_sign(text);
    Stat stat = scan_stat(text);
    if (reading->is_past_name)
        return REFUSE(reading->error, ARB_SYNTAX, "pair-after-name",
                      "{first}/{second} is not read here: EVs come before the name, a goal's share "
                      "comes last, and HP is as in \"at 120 HP\"",
                      hp, number);
    TRY(take_evs(reading, &(Text){text->at, text->at}, STAT_HP, 0, hp));
    if (stat != STAT_COUNT) return take_evs(reading, text, stat, sign, number);
    if (scan_peek(text) != '/') return take_bare_evs(reading, sign, number);
    return REFUSE(reading->error, ARB_SYNTAX, "evs-without-stats",
                  "three or more EVs need their stats, as in \"252 HP / 4 Def / 252 SpD\"");
}

/* "max HP", or "max Speed", which takes the nature too if that is still free. */
static bool scan_most(Reading *reading, Text *text) {
    Text rest = *text;
    Stat stat = scan_words(&rest, "max") ? scan_stat(&rest) : STAT_COUNT;
    if (stat == STAT_COUNT || reading->phrase->trained >> stat & 1) return false;
    bool raises = stat != STAT_HP && !reading->phrase->raised && !reading->phrase->nature;
    reading->phrase->is_raised_by_default |= raises;
    take_evs(reading, &rest, stat, raises ? '+' : 0,
             (uint64_t)training_allowance(reading->dex).per_stat);
    *text = rest;
    return true;
}

static arb_status take_ivs(Reading *reading, uint64_t number) {
    Phrase *phrase = reading->phrase;
    TRY(check_range_in_line(number, "IVs", 0, MAX_IV, reading->error));
    phrase->ivs[phrase->last_stat] = (uint8_t)number;
    phrase->bred |= (uint8_t)(1U << phrase->last_stat);
    return ARB_OK;
}

static arb_status take_share_of_hp(Reading *reading, Text *text, uint64_t number) {
    if (scan_peek(text) == '/')
        return REFUSE(reading->error, ARB_SYNTAX, "hp-as-fraction",
                      "HP is in points or a percentage, as in \"at 120 HP\" or \"at 50%\"");
    bool is_percent = scan_char(text, '%');
    scan_phrase(text, "hp");
    TRY(check_range_in_line(number, "HP", 1, is_percent ? 100 : UINT16_MAX, reading->error));
    if (is_percent) reading->phrase->hp_percent = (uint8_t)number;
    if (!is_percent) reading->phrase->hp = (uint16_t)number;
    return ARB_OK;
}

/* "+2", "252+ Atk", "0 IVs", "50% HP" or "3 allies fainted". */
static arb_status scan_numbered(Reading *reading, Text *text, bool *found) {
    Text rest = *text;
    int sign = scan_char(&rest, '+') ? 1 : scan_char(&rest, '-') ? -1 : 0;
    uint64_t number;
    *found = scan_digits(&rest, &number);
    if (!*found) return ARB_OK;
    char mark = scan_sign(&rest);
    Stat stat = sign ? STAT_COUNT : scan_stat(&rest);
    arb_status status = ARB_OK;
    if (sign) {
        status = take_stage(reading, &rest, sign, number);
    } else if (stat != STAT_COUNT) {
        status = take_evs(reading, &rest, stat, mark, number);
    } else if (mark && (text_empty(rest) || is_space(*rest.at))) {
        status = take_bare_evs(reading, mark, number);
    } else if (!mark && scan_char(&rest, '/')) {
        status = take_pair(reading, &rest, number, found);
    } else if (reading->phrase->trained &&
               (scan_phrase(&rest, "ivs") || scan_phrase(&rest, "iv"))) {
        status = take_ivs(reading, number);
    } else if (scan_peek(&rest) == '%') {
        status = take_share_of_hp(reading, &rest, number);
    } else if (scan_phrase(&rest, "allies fainted") || scan_phrase(&rest, "ally fainted")) {
        status = check_range_in_line(number, "fainted allies", 0, ALLY_LIMIT, reading->error);
        reading->phrase->allies_fainted = (uint8_t)number;
    } else {
        *found = false;
    }
    if (*found) *text = rest;
    return status;
}

/* "Lvl 50", or "at 120 HP". */
static arb_status scan_measure(Reading *reading, Text *text, bool *found) {
    Text rest = *text;
    char first = to_lower(scan_peek(&rest));
    *found = false;
    if (first != 'l' && first != 'a' && first != 'f') return ARB_OK;
    Text word = scan_letters(&rest);
    uint64_t number;
    scan_char(&rest, '.');
    if (!(scan_spaces(&rest), scan_digits(&rest, &number))) return ARB_OK;
    if (text_is(word, "lvl") || text_is(word, "lv") || text_is(word, "level") ||
        text_is(word, "l")) {
        TRY(check_range_in_line(number, "a level", 1, MAX_LEVEL, reading->error));
        reading->phrase->level = (uint8_t)number;
    } else if (text_is(word, "at") || text_is(word, "from")) {
        TRY(take_share_of_hp(reading, &rest, number));
    } else {
        return ARB_OK;
    }
    *found = true;
    *text = rest;
    return ARB_OK;
}

static bool scan_tera(Phrase *phrase, Text *text) {
    Text rest = *text;
    if (!scan_words(&rest, "tera")) return false;
    scan_char(&rest, '-');
    Id type = pokemon_match(ARB_POKEMON_TYPE, scan_letters(&rest)).id;
    if (!type) return false;
    phrase->tera = (Type)type;
    scan_phrase(&rest, "(first use)");
    *text = rest;
    return true;
}

static bool scan_state(Reading *reading, Text *text) {
    static const struct {
        char words[20];
        uint8_t status, condition, is_others;
    } states[] = {
        {"burned", STATUS_BURN},
        {"paralyzed", STATUS_PARALYSIS},
        {"paralysed", STATUS_PARALYSIS},
        {"poisoned", STATUS_POISON},
        {"badly poisoned", STATUS_TOXIC},
        {"sleeping", STATUS_SLEEP},
        {"helping hand", 0, CONDITION_HELPING_HAND},
        {"battery boosted", 0, CONDITION_BATTERY},
        {"power spot boosted", 0, CONDITION_POWER_SPOT},
        {"charge boosted", 0, CONDITION_CHARGE},
        {"switching boosted", 0, CONDITION_SWITCHING, true},
        {"protected", 0, CONDITION_PROTECT},
        {"dynamax", 0, CONDITION_DYNAMAX},
        {"tailwind", 0, CONDITION_TAILWIND},
    };
    Phrase *phrase = reading->phrase;
    char initial = to_lower(scan_peek(text));
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        if (states[i].words[0] != initial) continue;
        Text rest = *text;
        if (!scan_phrase(&rest, states[i].words)) continue;
        if (states[i].condition == CONDITION_DYNAMAX && scan_phrase(&rest, "cannon")) return false;
        Conditions *conditions = states[i].is_others ? &phrase->other : &phrase->own;
        if (states[i].status) phrase->status = states[i].status;
        if (!states[i].status) *conditions |= CONDITIONS_OF(states[i].condition);
        *text = rest;
        return true;
    }
    int rivalry = scan_words(text, "buffed") ? 1 : scan_words(text, "nerfed") ? -1 : 0;
    if (rivalry) phrase->rivalry = (int8_t)rivalry;
    return rivalry;
}

/* "in Sun and Grassy Terrain", "through Reflect", "with an ally's Friend Guard". */
static bool scan_surroundings(Phrase *phrase, Text *text) {
    Text rest = *text;
    if (scan_words(&rest, "on a critical hit") || scan_words(&rest, "on a crit")) {
        phrase->play.critical = true;
        *text = rest;
        return true;
    }
    if (!scan_words(&rest, "in") && !scan_words(&rest, "and") && !scan_words(&rest, "through") &&
        !scan_words(&rest, "under") && !scan_words(&rest, "with an ally's") &&
        !scan_words(&rest, "with an ally’s") && !scan_words(&rest, "with") &&
        !scan_words(&rest, "after"))
        return false;
    int effect = scan_phrase(&rest, "sandstorm")
                     ? FIELD_SAND
                     : scan_term(&rest, pokemon_field_terms, 0, FIELD_END);
    int condition = effect >= 0 ? -1
                    : scan_phrase(&rest, "rocks") || scan_phrase(&rest, "sr")
                        ? CONDITION_STEALTH_ROCK
                        : scan_term(&rest, pokemon_condition_terms, 0, NAMED_CONDITIONS);
    if (effect < 0 && condition < 0) return false;
    if (effect >= 0) phrase->field = field_with(phrase->field, (FieldEffect)effect);
    if (condition >= 0) phrase->own = conditions_joined(phrase->own, CONDITIONS_OF(condition));
    *text = rest;
    return true;
}

arb_status take_modifiers(Reading *reading, Text *text) {
    for (bool found = true; found;) {
        while (scan_char(text, '/') || scan_char(text, ',')) continue;
        if (text_empty(*text)) return ARB_OK;
        TRY(is_letter(*text->at) ? scan_measure(reading, text, &found)
                                 : scan_numbered(reading, text, &found));
        found = found || scan_most(reading, text) || scan_tera(reading->phrase, text) ||
                scan_state(reading, text) || scan_surroundings(reading->phrase, text);
    }
    return ARB_OK;
}
