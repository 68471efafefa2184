/* Finding and describing things. */
#include "pokemon/api/released.h"
#include "pokemon/notation/lookup.h"

static arb_status find(Rules rules, Kind kind, const char *name, Id *id, Refusal *error) {
    Dex dex;
    TRY(pokemon_open(rules, &dex, error));
    if (!name) return REFUSE(error, ARB_USAGE, "no-name", "no name was given");
    TRY(require(id, "the id", error));
    return pokemon_find(&dex, kind, text_trim(text_of(name)), id, error);
}

arb_status arb_pokemon_find(const arb_pokemon_rules *rules, arb_pokemon_kind kind, const char *name,
                            arb_pokemon_id *id, arb_error *error) {
    Refusal refusal;
    Refusal *wanted = error ? &refusal : NULL; /* an unread refusal needs no nearest name */
    return refusal_export(find(import_rules(rules), kind, name, id, wanted), &refusal, error);
}

const char *arb_pokemon_name(arb_pokemon_kind kind, arb_pokemon_id id) {
    return pokemon_name(kind, id);
}

static arb_status describe(Rules rules, Id pokemon, const char *language, arb_pokemon_info *info,
                           Refusal *error) {
    Dex dex;
    int column = ENGLISH;
    TRY(pokemon_open(rules, &dex, error));
    TRY(pokemon_check(&dex, ARB_POKEMON_SPECIES, pokemon, error));
    if (language) TRY(name_find(text_of(language), pokemon_languages, "language", &column, error));
    TRY(require(info, "the info", error));

    const Era *era = pokemon_era(&dex, pokemon);
    *info = (arb_pokemon_info){
        .number = pokemon_number(pokemon),
        .types = {era->types[0], era->types[1]},
        .base_stats = era->base_stats,
        .legendary = pokemon_legendary(pokemon),
        .fully_evolved = pokemon_fully_evolved(&dex, pokemon),
    };
    memcpy(info->abilities, era->abilities, sizeof info->abilities);
    text_copy(text_of(pokemon_local_name(pokemon, column).string), info->name, sizeof info->name);
    return ARB_OK;
}

arb_status arb_pokemon_describe(const arb_pokemon_rules *rules, arb_pokemon_id pokemon,
                                const char *language, arb_pokemon_info *info, arb_error *error) {
    Refusal refusal;
    arb_status status = describe(import_rules(rules), pokemon, language, info, &refusal);
    return refusal_export(status, &refusal, error);
}
