#include "pokemon/notation/calculator/phrase_reader.h"

#include "pokemon/notation/calculator/modifiers.h"
#include "pokemon/notation/calculator/names.h"
#include "pokemon/notation/spread.h"
#include "pokemon/notation/suggest.h"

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

/* What is between brackets: "120 BP", "100 BP Water", "Water", "3 hits", "2-5 hits" or "spread". */
static arb_status take_detail(Reading *reading, Text inside) {
    if (text_is(inside, "spread")) {
        reading->phrase->field |= FIELD_OF(FIELD_DOUBLES);
        return ARB_OK;
    }
    Play *play = &reading->phrase->play;
    Text rest = inside;
    uint64_t tenths, most;
    bool has_number = scan_tenths(&rest, &tenths),
         is_range = scan_char(&rest, '-') && scan_digits(&rest, &most);
    if (has_number && (scan_phrase(&rest, "hits") || scan_phrase(&rest, "hit"))) {
        TRY(check_range_in_line(tenths / TENTHS, "hits", 1, HIT_LIMIT, reading->error));
        play->hits = is_range ? 0 : (uint8_t)(tenths / TENTHS);
    } else if (has_number && !is_range && scan_phrase(&rest, "bp")) {
        TRY(check_range_in_line(tenths / TENTHS, "power", 1, POWER_LIMIT, reading->error));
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
    reading->is_past_name = true;
    TRY(take_modifiers(reading, &text));
    if (reading->with_move) {
        TRY(take_move(reading, &text));
        TRY(take_modifiers(reading, &text));
    }
    return check_end(text, reading->error);
}

/* ---- The Pokémon ---- */

static bool scan_nature(Phrase *phrase, Text *text) {
    Text rest = *text;
    Set set = {0};
    if (spread_read_nature(scan_letters(&rest), &set, NULL) != ARB_OK || !set.nature) return false;
    phrase->nature = set.nature;
    if (phrase->is_raised_by_default) phrase->raised = 0;
    scan_phrase(&rest, "nature");
    *text = rest;
    return true;
}

static arb_status take_gear(Reading *reading, Kind kind, Id id) {
    Id *own = kind == ARB_POKEMON_ITEM ? &reading->phrase->item : &reading->phrase->ability;
    if (*own && *own != id)
        return REFUSE(reading->error, ARB_ILLEGAL, "two-of-one-kind",
                      "a Pokémon cannot have both {first} and {second}", pokemon_name(kind, *own),
                      pokemon_name(kind, id));
    *own = id;
    return ARB_OK;
}

/* An ally's Sword of Ruin and its like stand where the Pokémon's own ability does. */
static arb_status take_ability(Reading *reading, Id ability, Text name) {
    int effect = scan_term(&name, pokemon_field_terms, FIELD_SWORD_OF_RUIN, FIELD_DOUBLES);
    if (effect < 0) return take_gear(reading, ARB_POKEMON_ABILITY, ability);
    reading->phrase->field |= FIELD_OF(effect);
    return ARB_OK;
}

static Id scan_short_item(Text *text) {
    static const struct {
        char word[8];
        Id item;
    } names[] = {{"band", ITEM_CHOICE_BAND},
                 {"banded", ITEM_CHOICE_BAND},
                 {"cb", ITEM_CHOICE_BAND},
                 {"specs", ITEM_CHOICE_SPECS},
                 {"scarf", ITEM_CHOICE_SCARF},
                 {"av", ITEM_ASSAULT_VEST},
                 {"lo", ITEM_LIFE_ORB},
                 {"sash", ITEM_FOCUS_SASH},
                 {"boots", ITEM_HEAVY_DUTY_BOOTS},
                 {"lefties", ITEM_LEFTOVERS},
                 {"helmet", ITEM_ROCKY_HELMET},
                 {"booster", ITEM_BOOSTER_ENERGY},
                 {"sitrus", ITEM_SITRUS_BERRY}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (scan_words(text, names[i].word)) return names[i].item;
    return 0;
}

/* An item, an ability or a nature, if one comes next. */
static arb_status take_attribute(Reading *reading, Text *text, const Openings *openings,
                                 bool *found) {
    size_t item = openings_longest(openings, ARB_POKEMON_ITEM),
           ability = openings_longest(openings, ARB_POKEMON_ABILITY),
           species = openings_longest(openings, ARB_POKEMON_SPECIES),
           words = item > ability ? item : ability;
    *found = words && words >= species;
    if (*found) {
        Text name = {text->at, openings->ends[words - 1]};
        text->at = name.end;
        if (item > ability)
            return take_gear(reading, ARB_POKEMON_ITEM, openings->ids[item - 1][ARB_POKEMON_ITEM]);
        return take_ability(reading, openings->ids[ability - 1][ARB_POKEMON_ABILITY], name);
    }
    Id short_item = species ? 0 : scan_short_item(text);
    *found = short_item || (!species && scan_nature(reading->phrase, text));
    return short_item ? take_gear(reading, ARB_POKEMON_ITEM, short_item) : ARB_OK;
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
    reading->phrase->is_by_number = is_digit(*name.at);
    return read ? ARB_OK : read_rest(reading, (Text){name.end, text.end});
}

static arb_status check_nature(const Phrase *phrase, Refusal *error) {
    Nature nature = phrase->nature;
    if (!nature || ((!phrase->raised || nature_sign(nature, phrase->raised) > 0) &&
                    (!phrase->lowered || nature_sign(nature, phrase->lowered) < 0)))
        return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "sign-against-nature",
                  "the signs on its EVs are not those of {nature}", pokemon_nature_name(nature));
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
    for (bool found = true; found;) {
        TRY(take_modifiers(&reading, &text));
        openings_find(text, &openings);
        TRY(take_attribute(&reading, &text, &openings, &found));
    }
    TRY(read_from_name(&reading, text, &openings));
    TRY(check_nature(phrase, error));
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
