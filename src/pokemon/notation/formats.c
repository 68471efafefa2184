#include "pokemon/notation/formats.h"

#include "core/names.h"
#include "core/numbers.h"

#include <stdio.h>

static void cut(char *at, size_t size) { memmove(at, at + size, strlen(at + size) + 1); }

/* "gen9vgc2025regibo3" and "gen9vgcregulationi" become "gen9vgcregi", and "nationaldex" "natdex".
 */
static void make_timeless(char *key) {
    char *at = strstr(key, "bo3");
    if (at) cut(at, strlen("bo3"));
    at = strstr(key, "regulation");
    if (at) cut(at + strlen("reg"), strlen("ulation"));
    at = strstr(key, "vgc20");
    if (at && strstr(at, "reg") == at + strlen("vgc2025")) cut(at + strlen("vgc"), strlen("2025"));
    at = strstr(key, "nationaldex");
    if (at) cut(at + strlen("nat"), strlen("ional"));
}

static const Format *match_key(const char *prefix, const char *key) {
    char wanted[NAME_KEY_SIZE], own[NAME_KEY_SIZE];
    if (!*key || snprintf(wanted, sizeof wanted, "%s%s", prefix, key) >= (int)sizeof wanted)
        return NULL;
    make_timeless(wanted);
    for (const Format *format = pokemon_formats; format < pokemon_formats + FORMAT_COUNT;
         format++) {
        if (strncmp(format->id, wanted, strlen("gen9")) != 0) continue;
        memcpy(own, format->id, sizeof format->id);
        make_timeless(own);
        if (strcmp(own, wanted) == 0) return format;
    }
    return NULL;
}

const Format *format_match(Text name) {
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    return match_key(strncmp(key, "champions", strlen("champions")) == 0 ? "gen9" : "", key);
}

arb_status format_find(Text name, const Format **format, Refusal *error) {
    static const char *const prefixes[] = {"", "gen9", "gen9vgc", "gen9champions",
                                           "gen9championsvgc"};
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if ((*format = match_key(prefixes[i], key))) return ARB_OK;
    Nearest nearest;
    nearest_start(&nearest, name);
    for (size_t i = 0; i < FORMAT_COUNT; i++)
        nearest_offer(&nearest, text_of(pokemon_formats[i].id));
    return REFUSE_UNKNOWN(error, "format", &nearest);
}

arb_status rules_read_generation(Text text, const char *what, Rules *rules, Refusal *error) {
    int64_t value = ARB_POKEMON_LATEST_GENERATION;
    rules->champions = text_is(text, "champions");
    arb_status status =
        rules->champions
            ? ARB_OK
            : text_to_integer(text, what, 1, ARB_POKEMON_LATEST_GENERATION, &value, error);
    rules->generation = (int)value;
    if (status != ARB_LIMIT) return status;
    return REFUSE(error, ARB_UNKNOWN, "no-such-generation",
                  "there is no generation {generation}: they run from 1 to {latest}", text,
                  ARB_POKEMON_LATEST_GENERATION);
}
