#include "pokemon/notation/paste/list.h"

#include "pokemon/notation/lookup.h"
#include "pokemon/notation/paste/export.h"

static const char SEPARATORS[] = ",;\t/|";

enum { NAME_WORDS = 5 };

/* The fewest words from the front that name a Pokémon; empty when none do. */
static Text shortest_name(Text names) {
    Text rest = names;
    for (int i = 0; i < NAME_WORDS && !text_empty(rest); i++) {
        Text name = {names.at, scan_field(&rest, " ").end};
        if (paste_names_member(name)) return name;
        scan_spaces(&rest);
    }
    return (Text){names.at, names.at};
}

/* A form's word goes with the name after it if it can: "Gengar Mega Venusaur". */
Text paste_scan_name(Text *names) {
    Text rest = text_trim(*names);
    if (!scan_char(&rest, '&')) scan_phrase(&rest, "and");
    scan_spaces(&rest);
    Text start = rest;
    bool level_first = !text_empty(paste_scan_level(&rest));
    Text name = shortest_name(rest);
    if (text_empty(name)) name = scan_field(&rest, " ");
    for (int i = 0; i < NAME_WORDS; i++) {
        *names = rest = text_trim((Text){name.end, rest.end});
        Text word = scan_field(&rest, " "), longer = {name.at, word.end};
        if (text_empty(word) || is_digit(*word.at) || !text_empty(shortest_name(*names))) break;
        if (!pokemon_is_species(longer)) break;
        name = longer;
    }
    names->at = name.end;
    scan_spaces(names);
    if (!level_first && !text_empty(paste_scan_level(names))) name.end = names->at;
    return text_trim((Text){start.at, name.end});
}

bool paste_parts_two_ways(Text before, Text name, Refusal *note) {
    Text rest = name, word = scan_field(&rest, " ");
    if (text_empty(before) || !pokemon_is_species(text_trim(rest))) return false;
    if (is_digit(scan_peek(&word)) || !pokemon_is_species((Text){before.at, word.end}))
        return false;
    REFUSAL_SET(note, ARB_SYNTAX, "form-between-names",
                "{word} is taken to go with the name after it, and not with {before}; put commas "
                "between the names",
                word, before);
    return true;
}

static bool is_level(Text part) { return !text_empty(paste_scan_level(&part)) && text_empty(part); }

/* Which of a line's parts are Pokémon, by name or by number. */
typedef struct {
    bool first_named, some_named, some_numbered, all;
    size_t count;
} Parts;

static Text scan_part(Text *line, const char *separators) {
    return *separators == ' ' ? paste_scan_name(line) : scan_field(line, separators);
}

static Parts parts_of(Text line, const char *separators) {
    Parts parts = {.all = true};
    while (!text_empty(line)) {
        Text part = scan_part(&line, separators);
        if (text_empty(part) || is_level(part)) continue;
        SetTitle title = paste_parse_title(part);
        bool named = title.known && !is_digit(*title.species.at) && *title.species.at != '#';
        if (parts.count++ == 0) parts.first_named = named;
        parts.some_named |= named;
        parts.some_numbered |= title.known && !named;
        parts.all &= title.known;
    }
    return parts;
}

static bool is_spaced_list(Text line) {
    size_t count = 0;
    for (; !text_empty(line); count++)
        if (!paste_parse_title(paste_scan_name(&line)).known) return false;
    return count > 0;
}

/* The separators that make the line into Pokémon: none for just one, and NULL if it is neither.
 * A nickname or a choice of items may hold separators too. */
static const char *list_separators(Text line) {
    Parts commas = parts_of(line, ",;\t"), parts = parts_of(line, SEPARATORS);
    if (parts.count > 1 && parts.all && (parts.first_named || !parts.some_named)) return SEPARATORS;
    if (paste_parse_title(line).known && !(commas.count > 1 && commas.first_named)) return "";
    if (parts.count > 1 && (parts.some_named || parts.all)) return SEPARATORS;
    return is_spaced_list(line) ? " " : NULL;
}

/* A list from a program: "[3, 6]". */
static Text without_brackets(Text line) {
    bool wrapped = text_size(line) >= 2 && *line.at == '[' && line.end[-1] == ']';
    return wrapped ? text_trim((Text){line.at + 1, line.end - 1}) : line;
}

bool paste_is_list(Text line) { return list_separators(without_brackets(line)) != NULL; }

bool paste_mixes_numbers(Text line) {
    const char *separators = list_separators(line);
    Parts parts = parts_of(line, separators ? separators : SEPARATORS);
    return parts.some_named && parts.some_numbered;
}

static arb_status take_spaced_list(Reader *reader, Text names, Refusal *error) {
    for (Text before = {names.at, names.at}; !text_empty(names);) {
        Text name = paste_scan_name(&names);
        Refusal note;
        if (paste_parts_two_ways(before, name, &note)) TRY(reader_note(reader, &note, error));
        TRY(reader_take_title(reader, paste_parse_title(name), error));
        before = name;
    }
    return ARB_OK;
}

/* One of the parts between commas may be several names, as the last of "Mew, Abra and Muk" is. */
static arb_status take_part(Reader *reader, Text part, Refusal *error) {
    if (reader->set && is_level(part))
        return reader_take_detail(reader, DETAIL_LEVEL, paste_scan_level(&part), error);
    SetTitle title = paste_parse_title(part);
    if (title.known || !is_spaced_list(part)) return reader_take_title(reader, title, error);
    return take_spaced_list(reader, part, error);
}

arb_status reader_take_list(Reader *reader, Text line, Refusal *error) {
    line = without_brackets(line);
    const char *separators = list_separators(line);
    if (separators && *separators == ' ') return take_spaced_list(reader, line, error);
    while (!text_empty(line)) {
        Text part = scan_field(&line, separators ? separators : SEPARATORS);
        if (!text_empty(part)) TRY(take_part(reader, part, error));
    }
    return ARB_OK;
}
