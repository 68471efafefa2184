#include "pokemon/notation/calculator/phrase.h"

#include "pokemon/notation/calculator/names.h"
#include "pokemon/notation/spread.h"
#include "pokemon/notation/suggest.h"

typedef struct {
    const Dex *dex;
    bool with_move;
    Phrase *phrase;
    Refusal *error;
} Reading;

/* Each scan_ function takes one thing if it comes next, and leaves the text alone if not. */

static Text scan_letters(Text *text) {
    scan_spaces(text);
    Text word = {text->at, text->at};
    while (is_letter(scan_peek(text))) word.end = ++text->at;
    return word;
}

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

static arb_status check_range(uint64_t number, const char *what, int least, int most,
                              Refusal *error) {
    if (number >= (uint64_t)least && number <= (uint64_t)most) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "out-of-range-in-line",
                  "{what} must be from {least} to {most}, not {number}", what, least, most, number);
}

static arb_status take_stage(Reading *reading, Text *text, int sign, uint64_t number) {
    TRY(check_range(number, "a boost", 0, MAX_STAGE, reading->error));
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
    TRY(check_range(number, "EVs", 0, MAX_EV, reading->error));
    Text rest = *text;
    Stat swapped = scan_char(&rest, '(') ? scan_stat(&rest) : STAT_COUNT;
    if (swapped != STAT_COUNT && scan_char(&rest, ')')) {
        stat = swapped;
        *text = rest;
    }
    phrase->evs[stat] = (uint8_t)number;
    phrase->trained |= (uint8_t)(1U << stat);
    phrase->last_stat = stat;
    if (sign == '+') phrase->raised = stat;
    if (sign == '-') phrase->lowered = stat;
    return ARB_OK;
}

static arb_status take_ivs(Reading *reading, uint64_t number) {
    Phrase *phrase = reading->phrase;
    TRY(check_range(number, "IVs", 0, MAX_IV, reading->error));
    phrase->ivs[phrase->last_stat] = (uint8_t)number;
    phrase->bred |= (uint8_t)(1U << phrase->last_stat);
    return ARB_OK;
}

static arb_status take_share_of_hp(Reading *reading, Text *text, uint64_t number) {
    bool is_percent = scan_char(text, '%');
    scan_phrase(text, "hp");
    TRY(check_range(number, "HP", 1, is_percent ? 100 : UINT16_MAX, reading->error));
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
    char mark = (char)(scan_peek(&rest) == '+' || scan_peek(&rest) == '-' ? *rest.at++ : 0);
    Stat stat = sign ? STAT_COUNT : scan_stat(&rest);
    arb_status status = ARB_OK;
    if (sign) {
        status = take_stage(reading, &rest, sign, number);
    } else if (stat != STAT_COUNT) {
        status = take_evs(reading, &rest, stat, mark, number);
    } else if (reading->phrase->trained &&
               (scan_phrase(&rest, "ivs") || scan_phrase(&rest, "iv"))) {
        status = take_ivs(reading, number);
    } else if (scan_peek(&rest) == '%') {
        status = take_share_of_hp(reading, &rest, number);
    } else if (scan_phrase(&rest, "allies fainted") || scan_phrase(&rest, "ally fainted")) {
        status = check_range(number, "fainted allies", 0, ALLY_LIMIT, reading->error);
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
        TRY(check_range(number, "a level", 1, MAX_LEVEL, reading->error));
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
    int condition =
        effect < 0 ? scan_term(&rest, pokemon_condition_terms, 0, NAMED_CONDITIONS) : -1;
    if (effect < 0 && condition < 0) return false;
    if (effect >= 0) phrase->field = field_with(phrase->field, (FieldEffect)effect);
    if (condition >= 0) phrase->own |= CONDITIONS_OF(condition);
    *text = rest;
    return true;
}

/* Takes all that may stand either before or after the Pokémon's name. */
static arb_status skip_modifiers(Reading *reading, Text *text) {
    for (bool found = true; found;) {
        while (scan_char(text, '/') || scan_char(text, ',')) continue;
        if (text_empty(*text)) return ARB_OK;
        TRY(is_letter(*text->at) ? scan_measure(reading, text, &found)
                                 : scan_numbered(reading, text, &found));
        found = found || scan_tera(reading->phrase, text) || scan_state(reading, text) ||
                scan_surroundings(reading->phrase, text);
    }
    return ARB_OK;
}

/* ---- The move ---- */

static bool scan_tenths(Text *text, uint64_t *tenths) {
    if (!scan_digits(text, tenths) || *tenths > UINT16_MAX) return false;
    *tenths *= TENTHS;
    if (scan_peek(text) != '.') return true;
    text->at++;
    if (is_digit(scan_peek(text))) *tenths += (uint64_t)(*text->at - '0');
    while (is_digit(scan_peek(text))) text->at++;
    return true;
}

/* What is between brackets: "120 BP", "100 BP Water", "Water", "3 hits" or "2-5 hits". */
static arb_status take_detail(Reading *reading, Text inside) {
    Play *play = &reading->phrase->play;
    Text rest = inside;
    uint64_t tenths, most;
    bool has_number = scan_tenths(&rest, &tenths),
         is_range = scan_char(&rest, '-') && scan_digits(&rest, &most);
    if (has_number && (scan_phrase(&rest, "hits") || scan_phrase(&rest, "hit"))) {
        TRY(check_range(tenths / TENTHS, "hits", 1, HIT_LIMIT, reading->error));
        play->hits = is_range ? 0 : (uint8_t)(tenths / TENTHS);
    } else if (has_number && !is_range && scan_phrase(&rest, "bp")) {
        TRY(check_range(tenths / TENTHS, "power", 1, POWER_LIMIT, reading->error));
        play->power = (uint16_t)tenths;
    } else {
        rest = inside;
    }
    if (text_empty(text_trim(rest)) && has_number) return ARB_OK;
    Type type = (Type)pokemon_match(ARB_POKEMON_TYPE, rest).id;
    play->attack.type = type;
    if (type) return ARB_OK;
    return REFUSE(reading->error, ARB_SYNTAX, "unread-move-detail",
                  "{text} is not a power such as \"120 BP\", a type, or a number of hits", inside);
}

static bool scan_move(Phrase *phrase, Text *text) {
    Openings openings;
    Text name = {text->at, memchr(text->at, '(', text_size(*text))};
    openings_find(name.end ? name : *text, &openings);
    size_t words = openings_longest(&openings, ARB_POKEMON_MOVE);
    if (!words && openings.count == 0) return false;
    Attack attack = {words ? openings.ids[words - 1][ARB_POKEMON_MOVE] : 0};
    bool may_have_type =
        !words || pokemon_move_eras[pokemon_moves[attack.move].era].traits & IS_VARIABLE;
    for (size_t longer = words + 1;
         may_have_type && longer <= openings.count && longer <= words + 2; longer++) {
        Attack typed = pokemon_match_move((Text){text->at, openings.ends[longer - 1]});
        if (!typed.move) continue;
        attack = typed;
        words = longer;
        break;
    }
    if (!attack.move) return false;
    phrase->play.attack = attack;
    text->at = openings.ends[words - 1];
    return true;
}

static arb_status refuse_move(Reading *reading, Text text) {
    Attack attack;
    Text name = scan_field(&text, "(");
    if (text_empty(name))
        return REFUSE(reading->error, ARB_SYNTAX, "move-missing",
                      "a move must follow the attacker's name");
    TRY(pokemon_find_move(reading->dex, name, &attack, reading->error));
    return REFUSE(reading->error, ARB_SYNTAX, "unread-in-line", "cannot read {text}", name);
}

static arb_status take_move(Reading *reading, Text *text) {
    if (!scan_move(reading->phrase, text)) return refuse_move(reading, *text);
    while (scan_char(text, '(')) TRY(take_detail(reading, scan_field(text, ")")));
    return ARB_OK;
}

static arb_status check_end(Text text, Refusal *error) {
    if (text_empty(text)) return ARB_OK;
    return REFUSE(error, ARB_SYNTAX, "unread-in-line", "cannot read {text}", text);
}

/* All that follows the Pokémon's name. */
static arb_status read_rest(Reading *reading, Text text) {
    TRY(skip_modifiers(reading, &text));
    if (reading->with_move) {
        TRY(take_move(reading, &text));
        TRY(skip_modifiers(reading, &text));
    }
    return check_end(text, reading->error);
}

/* ---- The Pokémon ---- */

static bool scan_nature(Phrase *phrase, Text *text) {
    Text rest = *text;
    Set set = {0};
    if (spread_read_nature(scan_letters(&rest), &set, NULL) != ARB_OK || !set.nature) return false;
    phrase->nature = set.nature;
    scan_phrase(&rest, "nature");
    *text = rest;
    return true;
}

/* An ally's Sword of Ruin and its like stand where the Pokémon's own ability does. */
static void take_ability(Phrase *phrase, Id ability, Text name) {
    int effect = scan_term(&name, pokemon_field_terms, FIELD_SWORD_OF_RUIN, FIELD_DOUBLES);
    if (effect >= 0) phrase->field |= FIELD_OF(effect);
    if (effect < 0) phrase->ability = ability;
}

static bool scan_gear(Phrase *phrase, Text *text, const Openings *openings) {
    size_t item = openings_longest(openings, ARB_POKEMON_ITEM);
    size_t ability = openings_longest(openings, ARB_POKEMON_ABILITY),
           words = item > ability ? item : ability;
    if (!words || words < openings_longest(openings, ARB_POKEMON_SPECIES)) return false;
    Text name = {text->at, openings->ends[words - 1]};
    if (item > ability) phrase->item = openings->ids[item - 1][ARB_POKEMON_ITEM];
    if (item <= ability)
        take_ability(phrase, openings->ids[ability - 1][ARB_POKEMON_ABILITY], name);
    text->at = name.end;
    return true;
}

/* The shortest name after which the rest makes sense, so that "Rotom Heat Wave" is Rotom's. With
 * `loosely`, a form may be named in any way. Returns how many words the longest name had. */
static size_t try_species(Reading *reading, Text text, const Openings *openings, bool loosely,
                          bool *read) {
    Reading quiet = *reading;
    quiet.error = NULL;
    Phrase before = *reading->phrase;
    size_t longest = 0;
    for (size_t words = 1; words <= openings->count; words++) {
        Text name = {text.at, openings->ends[words - 1]};
        Id id = loosely ? pokemon_match(ARB_POKEMON_SPECIES, name).id
                        : openings->ids[words - 1][ARB_POKEMON_SPECIES];
        if (!id) continue;
        longest = words;
        *read = read_rest(&quiet, (Text){name.end, text.end}) == ARB_OK;
        if (*read) return words;
        *reading->phrase = before;
    }
    return longest;
}

static arb_status refuse_word(Reading *reading, Text text, const Openings *openings) {
    if (text_empty(text))
        return REFUSE(reading->error, ARB_SYNTAX, "pokemon-missing", "no Pokémon is named");
    if (!reading->error) return ARB_UNKNOWN;
    static const Kind kinds[] = {ARB_POKEMON_ITEM, ARB_POKEMON_ABILITY};
    Nearest nearest;
    for (size_t words = openings->count < 2 ? 1 : 2; words > 0; words--) {
        Text name = {text.at, words <= openings->count ? openings->ends[words - 1] : text.end};
        pokemon_nearest(reading->dex, ARB_POKEMON_SPECIES, name, &nearest);
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            pokemon_offer_names(reading->dex, kinds[i], &nearest);
        if (nearest.best[0]) break;
    }
    return REFUSE_UNKNOWN(reading->error, "Pokémon, item or ability", &nearest);
}

static arb_status read_from_name(Reading *reading, Text text, const Openings *openings) {
    bool read = false;
    size_t words = try_species(reading, text, openings, false, &read);
    if (!read) words = try_species(reading, text, openings, true, &read);
    if (!words) return refuse_word(reading, text, openings);
    Text name = {text.at, openings->ends[words - 1]};
    TRY(pokemon_find(reading->dex, ARB_POKEMON_SPECIES, name, &reading->phrase->species,
                     reading->error));
    return read ? ARB_OK : read_rest(reading, (Text){name.end, text.end});
}

static arb_status check_names(const Reading *reading) {
    const Phrase *phrase = reading->phrase;
    if (phrase->item)
        TRY(pokemon_check(reading->dex, ARB_POKEMON_ITEM, phrase->item, reading->error));
    if (phrase->ability)
        TRY(pokemon_check(reading->dex, ARB_POKEMON_ABILITY, phrase->ability, reading->error));
    if (!reading->with_move) return ARB_OK;
    return pokemon_check(reading->dex, ARB_POKEMON_MOVE, phrase->play.attack.move, reading->error);
}

arb_status phrase_read(const Dex *dex, Text text, bool with_move, Phrase *phrase, Refusal *error) {
    Reading reading = {dex, with_move, phrase, error};
    *phrase = (Phrase){0};
    Openings openings;
    do {
        TRY(skip_modifiers(&reading, &text));
        openings_find(text, &openings);
    } while (scan_gear(phrase, &text, &openings) ||
             (!openings_longest(&openings, ARB_POKEMON_SPECIES) && scan_nature(phrase, &text)));
    TRY(read_from_name(&reading, text, &openings));
    return check_names(&reading);
}

arb_status phrase_read_more(const Dex *dex, Text text, bool with_move, Phrase *phrase,
                            Refusal *error) {
    Reading reading = {dex, with_move, phrase, error};
    TRY(read_rest(&reading, text));
    return check_names(&reading);
}

arb_status play_read(const Dex *dex, Text text, Play *play, Refusal *error) {
    Phrase phrase = {0};
    Reading reading = {dex, true, &phrase, error};
    TRY(take_move(&reading, &text));
    TRY(check_end(text_trim(text), error));
    *play = phrase.play;
    return check_names(&reading);
}
