#include "pokemon/notation/calculator/names.h"

void openings_find(Text text, Openings *openings) {
    char key[2 * NAME_KEY_SIZE];
    size_t size = 0;
    uint32_t hash = 0;
    openings->count = 0;
    while (openings->count < NAME_WORDS && size < NAME_KEY_SIZE) {
        scan_spaces(&text);
        Text word = {text.at, text.at};
        while (word.end < text.end && !is_space(*word.end)) word.end++;
        size_t added = name_key(word, key + size);
        if (!added) return;
        hash = index_hash(hash, (Text){key + size, key + size + added});
        size += added;
        text.at = openings->ends[openings->count] = word.end;
        pokemon_match_kinds((Text){key, key + size}, hash, openings->ids[openings->count++]);
    }
}

size_t openings_longest(const Openings *openings, Kind kind) {
    size_t words = openings->count;
    while (words && !openings->ids[words - 1][kind]) words--;
    return words;
}

static bool scan_in_any_case(Text *text, const char *phrase) {
    return to_lower(scan_peek(text)) == to_lower(*phrase) && scan_phrase(text, phrase);
}

int scan_term(Text *text, const Term *terms, int first, int end) {
    scan_spaces(text);
    for (int term = first; term < end; term++)
        if (scan_in_any_case(text, terms[term].name)) return term;
    /* From the last, so that "spikes-2" is not taken for "spikes". */
    for (int term = end - 1; term >= first; term--)
        if (scan_in_any_case(text, terms[term].word)) return term;
    return -1;
}
