#include "pokemon/notation/paste/export.h"

#include "pokemon/notation/lookup.h"
#include "pokemon/notation/spread.h"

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
    return !is_digit(scan_peek(&rest)) && scan_peek(&rest) != '#' && pokemon_is_species(rest)
               ? rest
               : name;
}

static SetTitle parse_names(Text whole) {
    Text none = {whole.end, whole.end}, rest = whole, inside;
    bool gendered = take_brackets(&rest, &inside) && (text_is(inside, "m") || text_is(inside, "f"));
    /* The gender is what tells one Nidoran from the other. */
    Text names = gendered && !pokemon_match(ARB_POKEMON_SPECIES, rest).other ? rest : whole;
    SetTitle title = {none, without_numbering(names), none};
    rest = names;
    if (take_brackets(&rest, &inside) &&
        (pokemon_is_species(inside) || !pokemon_is_species(title.species)))
        title = (SetTitle){rest, inside, none};
    title.known = pokemon_is_species(title.species);
    return title;
}

SetTitle paste_parse_title(Text line) {
    const char *at = find_last(line, '@');
    if (!at) return parse_names(line);
    SetTitle title = parse_names(text_trim((Text){line.at, at}));
    title.item = text_trim((Text){at + 1, line.end});
    if (title.known) return title;
    SetTitle itemless = parse_names(line); /* the @ may be part of a nickname */
    return itemless.known ? itemless : title;
}

arb_status reader_take_title(Reader *reader, SetTitle title, Refusal *error) {
    TRY(reader_add_member(reader, title.species, title.nickname, error));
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
    {"nature", DETAIL_NATURE},    {"gender", DETAIL_OTHER},
    {"pokeball", DETAIL_OTHER},   {"dynamaxlevel", DETAIL_OTHER},
    {"gigantamax", DETAIL_OTHER}, {"helditem", DETAIL_ITEM},
    {"tera", DETAIL_TERA},        {"move", DETAIL_MOVES},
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

    *value = line;
    Text label = scan_field(value, ":");
    return memchr(line.at, ':', text_size(line)) ? paste_parse_label(label) : DETAIL_NONE;
}

/* Beside commas a slash parts the choices for one move, and without them it parts moves. */
static arb_status take_moves(Reader *reader, Text list, Refusal *error) {
    bool commas = memchr(list.at, ',', text_size(list)) != NULL;
    while (!text_empty(list))
        TRY(reader_add_move(reader, scan_field(&list, commas ? "," : "/|;"), error));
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
    case DETAIL_HIDDEN_POWER:
        reader->hidden_power = (Type)pokemon_match(ARB_POKEMON_TYPE, value).id;
        return ARB_OK;
    case DETAIL_IVS: spread_read_ivs(value, reader->set); return ARB_OK;
    case DETAIL_EVS: spread_read_evs(value, reader->set); return ARB_OK;
    case DETAIL_LEVEL: spread_read_level(value, reader->set); return ARB_OK;
    case DETAIL_NATURE: spread_read_nature(value, reader->set); return ARB_OK;
    default: return ARB_OK;
    }
}
