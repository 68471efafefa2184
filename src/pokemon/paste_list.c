/* A line that names one Pokémon or several. */
#include "pokemon/paste.h"

static const char SEPARATORS[] = ",;\t/|";

/* Which of a line's parts are Pokémon, by name or by number. */
typedef struct {
    bool first_named, some_named, some_numbered, all;
    size_t count;
} Parts;

static Parts survey(Text line, const char *separators) {
    Parts parts = {.all = true};
    while (!text_empty(line)) {
        Text part = scan_field(&line, separators);
        if (text_empty(part)) continue;
        SetTitle title = paste_parse_title(part);
        bool named = title.known && !is_digit(*title.species.at) && *title.species.at != '#';
        if (parts.count++ == 0) parts.first_named = named;
        parts.some_named |= named;
        parts.some_numbered |= title.known && !named;
        parts.all &= title.known;
    }
    return parts;
}

/* The separators that make the line into Pokémon: none for just one, and NULL if it is neither.
 * A nickname or a choice of items may hold separators too. */
static const char *list_separators(Text line) {
    Parts commas = survey(line, ",;\t"), parts = survey(line, SEPARATORS);
    if (parts.count > 1 && parts.all && (parts.first_named || !parts.some_named)) return SEPARATORS;
    if (paste_parse_title(line).known && !(commas.count > 1 && commas.first_named)) return "";
    if (parts.count > 1 && (parts.some_named || parts.all)) return SEPARATORS;
    return survey(line, " ").all ? " " : NULL;
}

bool paste_is_list(Text line) { return list_separators(line) != NULL; }

bool paste_mixes_numbers(Text line) {
    const char *separators = list_separators(line);
    Parts parts = survey(line, separators ? separators : SEPARATORS);
    return parts.some_named && parts.some_numbered;
}

arb_status reader_take_list(Reader *reader, Text line, arb_error *error) {
    const char *separators = list_separators(line);
    while (!text_empty(line)) {
        Text part = scan_field(&line, separators ? separators : SEPARATORS);
        if (!text_empty(part)) TRY(reader_take_title(reader, paste_parse_title(part), error));
    }
    return ARB_OK;
}
