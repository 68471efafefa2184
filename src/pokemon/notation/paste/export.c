#include "pokemon/notation/paste/export.h"

#include "core/numbers.h"
#include "pokemon/notation/lookup.h"
#include "pokemon/notation/spread.h"

bool paste_names_member(Text name) { return pokemon_is_species(name) || pokemon_is_invented(name); }

Text paste_scan_level(Text *text) {
    Text rest = *text, none = {text->at, text->at};
    bool bracketed = scan_char(&rest, '(') || scan_char(&rest, '[');
    Text word = {rest.at, rest.at};
    if (to_lower(scan_peek(&rest)) != 'l') return none;
    while (is_letter(scan_peek(&rest))) word.end = ++rest.at;
    if (text_size(word) > 1 && !text_is(word, "lv") && !text_is(word, "lvl") &&
        !text_is(word, "level"))
        return none;
    while (!text_empty(rest) && strchr(".: ", *rest.at)) rest.at++;
    Text digits = {rest.at, rest.at};
    while (is_digit(scan_peek(&rest))) digits.end = ++rest.at;
    if (text_empty(digits) || is_letter(scan_peek(&rest))) return none;
    if (bracketed && !scan_char(&rest, ')') && !scan_char(&rest, ']')) return none;
    *text = text_trim(rest);
    return digits;
}

static const char LEVEL_GAPS[] = " \t-,:";

/* Takes a level off the end of the text, or else off its front. */
static Text take_level(Text *text) {
    enum { LONGEST_LEVEL = 16 };
    const char *at = text->end - least_of((int64_t)text_size(*text), LONGEST_LEVEL);
    for (; at < text->end; at++) {
        if (at == text->at || !(strchr(LEVEL_GAPS, at[-1]) || *at == '(')) continue;
        Text rest = {at, text->end}, digits = paste_scan_level(&rest);
        if (text_empty(digits) || !text_empty(rest)) continue;
        while (at > text->at && strchr(LEVEL_GAPS, at[-1])) at--;
        text->end = at;
        return digits;
    }
    Text digits = paste_scan_level(text);
    while (!text_empty(digits) && !text_empty(*text) && strchr(LEVEL_GAPS, *text->at)) text->at++;
    return digits;
}

static const char *find_last(Text text, char c) {
    for (const char *at = text.end; at > text.at; at--)
        if (at[-1] == c) return at - 1;
    return NULL;
}

/* Takes "(inside)" off the end. */
static bool take_brackets(Text *text, Text *inside) {
    const char *open = find_last(*text, '(');
    if (!open || text->end[-1] != ')') return false;
    *inside = text_trim((Text){open + 1, text->end - 1});
    *text = text_trim((Text){text->at, open});
    return true;
}

/* "1. Mew", "151 Mew" or "#151 Mew" without the number. */
static Text without_numbering(Text name) {
    Text rest = name;
    uint64_t number;
    scan_char(&rest, '#');
    if (!scan_digits(&rest, &number) || !strchr(".): -", scan_peek(&rest))) return name;
    rest.at += !text_empty(rest);
    rest = text_trim(rest);
    return !is_digit(scan_peek(&rest)) && scan_peek(&rest) != '#' && paste_names_member(rest)
               ? rest
               : name;
}

/* The games show a gender as a sign, which is also part of a few names. */
static Text without_gender_sign(Text name) {
    size_t size = strlen("♂");
    if (text_size(name) <= size) return name;
    Text sign = {name.end - size, name.end};
    if (memcmp(sign.at, "♂", size) != 0 && memcmp(sign.at, "♀", size) != 0) return name;
    return pokemon_is_species(name) ? name : text_trim((Text){name.at, sign.at});
}

static SetTitle parse_names(Text whole) {
    whole = without_gender_sign(whole);
    Text none = {whole.end, whole.end}, rest = whole, inside;
    bool gendered = take_brackets(&rest, &inside) && (text_is(inside, "m") || text_is(inside, "f"));
    /* The gender is what tells one Nidoran from the other. */
    Text names = gendered && !pokemon_match(ARB_POKEMON_SPECIES, rest).other ? rest : whole;
    Text gender = gendered ? inside : none;
    SetTitle title = {none, without_numbering(names), none, none};
    rest = names;
    if (take_brackets(&rest, &inside) &&
        (paste_names_member(inside) || !paste_names_member(title.species)))
        title = (SetTitle){rest, inside, none, none};
    title.known = paste_names_member(title.species);
    title.gender = gender;
    return title;
}

/* A nickname may look like a level, so one is sought only when the names make no sense with it. */
static SetTitle parse_names_and_level(Text whole) {
    SetTitle title = parse_names(whole);
    if (title.known) return title;
    Text level = take_level(&whole);
    if (text_empty(level) || text_empty(whole)) return title;
    title = parse_names(whole);
    title.level = level;
    return title;
}

SetTitle paste_parse_title(Text line) {
    const char *at = find_last(line, '@');
    if (!at) return parse_names_and_level(line);
    SetTitle title = parse_names_and_level(text_trim((Text){line.at, at}));
    title.item = text_trim((Text){at + 1, line.end});
    if (text_empty(title.level)) title.level = take_level(&title.item);
    if (title.known) return title;
    SetTitle itemless = parse_names(line); /* the @ may be part of a nickname */
    return itemless.known ? itemless : title;
}

static void take_gender(Set *set, Text name) {
    if (text_is(name, "m") || text_is(name, "male")) set->gender = GENDER_MALE;
    if (text_is(name, "f") || text_is(name, "female")) set->gender = GENDER_FEMALE;
}

arb_status reader_take_title(Reader *reader, SetTitle title, Refusal *error) {
    TRY(reader_add_member(reader, title.species, title.nickname, error));
    TRY(reader_take_spread(reader, spread_read_level, title.level, error));
    take_gender(reader->set, title.gender);
    return reader_set_named(reader, ARB_POKEMON_ITEM, title.item, error);
}

static const struct {
    char key[16];
    Detail detail;
} labels[] = {
    {"ability", DETAIL_ABILITY},  {"trait", DETAIL_ABILITY},
    {"item", DETAIL_ITEM},        {"teratype", DETAIL_TERA},
    {"ivs", DETAIL_IVS},          {"hiddenpower", DETAIL_HIDDEN_POWER},
    {"evs", DETAIL_EVS},          {"level", DETAIL_LEVEL},
    {"shiny", DETAIL_OTHER},      {"happiness", DETAIL_OTHER},
    {"nature", DETAIL_NATURE},    {"gender", DETAIL_GENDER},
    {"pokeball", DETAIL_OTHER},   {"dynamaxlevel", DETAIL_OTHER},
    {"gigantamax", DETAIL_OTHER}, {"helditem", DETAIL_ITEM},
    {"tera", DETAIL_TERA},        {"move", DETAIL_MOVES},
    {"lv", DETAIL_LEVEL},         {"lvl", DETAIL_LEVEL},
    {"ball", DETAIL_OTHER},       {"friendship", DETAIL_OTHER},
    {"moves", DETAIL_MOVES},      {"moveset", DETAIL_MOVES},
};

Detail paste_parse_label(Text label) {
    char key[NAME_KEY_SIZE];
    size_t size = name_key(label, key);
    if (size == strlen("move1") && !strncmp(key, "move", size - 1) && is_digit(key[size - 1]))
        return DETAIL_MOVES;
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (strcmp(key, labels[i].key) == 0) return labels[i].detail;
    return DETAIL_NONE;
}

/* "Shiny", "Happiness 0" or "Lv. 50": details that need no colon. */
static Detail parse_without_colon(Text line, Text *value) {
    Text rest = line;
    *value = paste_scan_level(&rest);
    if (!text_empty(*value) && text_empty(rest)) return DETAIL_LEVEL;
    *value = line;
    if (text_is(line, "male") || text_is(line, "female")) return DETAIL_GENDER;
    while (!text_empty(line) && is_digit(line.end[-1])) line.end--;
    return paste_parse_label(line) == DETAIL_OTHER ? DETAIL_OTHER : DETAIL_NONE;
}

Detail paste_parse_detail(Text line, Text *value) {
    static const char *const bullets[] = {"-", "~", "*", "•", "—"};
    for (size_t i = 0; i < COUNT_OF(bullets); i++) {
        size_t size = strlen(bullets[i]);
        if (text_size(line) < size || memcmp(line.at, bullets[i], size) != 0) continue;
        *value = text_trim((Text){line.at + size, line.end});
        return DETAIL_MOVE;
    }
    *value = line;
    if (scan_char(value, '@')) return DETAIL_ITEM;
    if (scan_char(value, '[')) return DETAIL_BRACKETS;
    Text rest = *value;
    *value = scan_field(&rest, " ");
    if (scan_phrase(&rest, "nature")) return DETAIL_NATURE;

    if (!memchr(line.at, ':', text_size(line))) return parse_without_colon(line, value);
    *value = line;
    return paste_parse_label(scan_field(value, ":"));
}

/* Beside commas a slash parts the choices for one move, and without them it parts moves. */
static arb_status take_moves(Reader *reader, Text list, Refusal *error) {
    bool commas = memchr(list.at, ',', text_size(list)) != NULL;
    while (!text_empty(list))
        TRY(reader_add_move(reader, scan_field(&list, commas ? "," : "/|;"), error));
    return ARB_OK;
}

static arb_status take_hidden_power(Reader *reader, Text name, Refusal *error) {
    Refusal fault;
    Id type;
    if (text_empty(name)) return ARB_OK;
    if (pokemon_find(&reader->dex, ARB_POKEMON_TYPE, name, &type, &fault) != ARB_OK)
        return reader_pass_over(reader, &fault, error);
    reader->hidden_power = (Type)type;
    return ARB_OK;
}

arb_status reader_take_detail(Reader *reader, Detail detail, Text value, Refusal *error) {
    reader->has_details = true;
    reader->has_ability |= detail == DETAIL_ABILITY;
    switch (detail) {
    case DETAIL_MOVE: return reader_add_move(reader, value, error);
    case DETAIL_MOVES: return take_moves(reader, value, error);
    case DETAIL_ABILITY: return reader_set_named(reader, ARB_POKEMON_ABILITY, value, error);
    case DETAIL_ITEM: return reader_set_named(reader, ARB_POKEMON_ITEM, value, error);
    case DETAIL_TERA: return reader_set_named(reader, ARB_POKEMON_TYPE, value, error);
    case DETAIL_BRACKETS:
        TRY(reader_set_named(reader, ARB_POKEMON_ABILITY, scan_field(&value, "]"), error));
        return scan_char(&value, '@') ? reader_set_named(reader, ARB_POKEMON_ITEM, value, error)
                                      : ARB_OK;
    case DETAIL_HIDDEN_POWER: return take_hidden_power(reader, value, error);
    case DETAIL_IVS: return reader_take_spread(reader, spread_read_ivs, value, error);
    case DETAIL_EVS: return reader_take_spread(reader, spread_read_evs, value, error);
    case DETAIL_LEVEL: return reader_take_spread(reader, spread_read_level, value, error);
    case DETAIL_NATURE: return reader_take_spread(reader, spread_read_nature, value, error);
    case DETAIL_GENDER: take_gender(reader->set, value); return ARB_OK;
    default: return ARB_OK;
    }
}
