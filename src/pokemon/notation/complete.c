#include "pokemon/notation/complete.h"

#include "pokemon/notation/lookup.h"
#include "pokemon/notation/suggest.h"

typedef enum { FIT_WHOLE, FIT_START, FIT_INSIDE, FIT_FOREIGN_START, FIT_NONE } Fit;

static Fit fit_of_name(const char *name, const char *typed) {
    char key[NAME_KEY_SIZE];
    name_key(text_of(name), key);
    const char *place = strstr(key, typed);
    return !place ? FIT_NONE : place == key ? FIT_START : FIT_INSIDE;
}

static Fit fit_of(Kind kind, Id id, int language, const char *typed) {
    if (kind != ARB_POKEMON_SPECIES) return fit_of_name(pokemon_name(kind, id), typed);
    Fit best = fit_of_name(pokemon_local_name(id, language).string, typed);
    for (int other = 0; other < LANGUAGE_COUNT && best > FIT_FOREIGN_START; other++)
        if (fit_of_name(pokemon_local_name(id, other).string, typed) == FIT_START)
            best = FIT_FOREIGN_START;
    return best;
}

void pokemon_complete(const Dex *dex, Kind kind, int language, Text typed, Completions *found) {
    char key[NAME_KEY_SIZE];
    bool hopeless = name_key(typed, key) == 0 && !text_empty(typed);
    Id whole = pokemon_match(kind, typed).id, end = 1;
    uint8_t fits[FORM_END];
    for (; pokemon_name(kind, end); end++) {
        Fit fit = end == whole ? FIT_WHOLE : fit_of(kind, end, language, key);
        fits[end] = (uint8_t)(pokemon_exists(dex, kind, end) && !hopeless ? fit : FIT_NONE);
    }
    found->count = 0;
    for (Fit fit = FIT_WHOLE; fit < FIT_NONE; fit++)
        for (Id id = 1; id < end; id++)
            if (fits[id] == fit) found->ids[found->count++] = id;
    if (found->count > 0) return;

    Nearest nearest;
    pokemon_nearest(dex, kind, typed, &nearest);
    found->ids[0] = pokemon_match(kind, text_of(nearest.best)).id;
    found->count = found->ids[0] && pokemon_exists(dex, kind, found->ids[0]);
}
