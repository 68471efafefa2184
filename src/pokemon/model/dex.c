#include "pokemon/model/dex.h"

#include <stdio.h>

_Static_assert((int)FORM_END <= (int)ARB_POKEMON_DEX_SLOTS, "reports are indexed by id");
_Static_assert((int)MOVE_END <= (int)FORM_END && (int)ITEM_END <= (int)FORM_END,
               "arrays of FORM_END hold ids of any kind");

const char *const pokemon_languages[] = {"en", "de", "es",      "fr",      "ja", "ko",
                                         "ru", "th", "zh-hans", "zh-hant", NULL};

arb_status pokemon_open(Rules rules, Dex *dex, Refusal *error) {
    if (rules.generation < 0 || rules.generation > ARB_POKEMON_LATEST_GENERATION)
        return REFUSE(error, ARB_UNKNOWN, "no-such-generation",
                      "there is no generation {generation}: they run from 1 to {latest}",
                      rules.generation, ARB_POKEMON_LATEST_GENERATION);
    if (rules.classic && rules.generation)
        return REFUSE(error, ARB_USAGE, "classic-with-generation",
                      "the classic rules take no generation");

    int generation = rules.generation ? rules.generation : ARB_POKEMON_LATEST_GENERATION;
    *dex = (Dex){
        .rules = rules,
        .generation = generation,
        .edition = rules.champions ? CHAMPIONS : generation,
        .form_generation = rules.classic ? 1 : generation,
        .species_count = rules.classic ? CLASSIC_SPECIES : pokemon_species_counts[generation],
        .last_type = ARB_POKEMON_FAIRY,
        .chart = &pokemon_charts[generation][rules.inverse],
    };
    while (pokemon_types[dex->last_type].since > generation) dex->last_type--;
    return ARB_OK;
}

/* NULL when there is no such id, and for the species, which have rows of their own kind. */
static const Named *row_of(Kind kind, Id id) {
    if (id == 0) return NULL;
    switch (kind) {
    case ARB_POKEMON_MOVE: return id < MOVE_END ? &pokemon_moves[id] : NULL;
    case ARB_POKEMON_ABILITY: return id < ABILITY_END ? &pokemon_abilities[id] : NULL;
    case ARB_POKEMON_ITEM: return id < ITEM_END ? &pokemon_items[id] : NULL;
    case ARB_POKEMON_TYPE: return id < TYPE_END ? &pokemon_types[id] : NULL;
    default: return NULL;
    }
}

const char *pokemon_name(Kind kind, Id id) {
    if (kind == ARB_POKEMON_SPECIES)
        return id > 0 && id < FORM_END ? pokemon_strings + pokemon_forms[id].name : NULL;
    const Named *row = row_of(kind, id);
    return row ? pokemon_strings + row->name : NULL;
}

const char *pokemon_kind_name(Kind kind) {
    static const char names[][12] = {"Pokémon", "move", "ability", "item", "type"};
    return (size_t)kind < COUNT_OF(names) ? names[kind] : "name";
}

static int first_generation(Kind kind, Id id) {
    const Named *row = row_of(kind, id);
    return row ? row->since : pokemon_forms[id].since;
}

bool pokemon_exists(const Dex *dex, Kind kind, Id id) {
    if (kind == ARB_POKEMON_SPECIES && dex->rules.classic) return id <= CLASSIC_SPECIES;
    return first_generation(kind, id) <= dex->generation;
}

arb_status pokemon_check(const Dex *dex, Kind kind, Id id, Refusal *error) {
    const char *name = pokemon_name(kind, id), *what = pokemon_kind_name(kind);
    if (!name)
        return REFUSE(error, ARB_UNKNOWN, "no-such-id", "no {kind} has the id {id}", what, id);
    if (pokemon_exists(dex, kind, id)) return ARB_OK;
    if (dex->rules.classic)
        return REFUSE(error, ARB_UNKNOWN, "not-in-classic",
                      "the classic rules have numbers 1 to {most} in base forms, and not {name} "
                      "(number {number})",
                      CLASSIC_SPECIES, name, pokemon_number(id));
    if (kind == ARB_POKEMON_SPECIES)
        return REFUSE(error, ARB_UNKNOWN, "species-not-in-generation",
                      "generation {generation} has no {name} (number {number}), which came in "
                      "generation {since}",
                      dex->generation, name, pokemon_number(id), first_generation(kind, id));
    return REFUSE(
        error, ARB_UNKNOWN, "not-in-generation",
        "generation {generation} has no {kind} \"{name}\", which came in generation {since}",
        dex->generation, what, name, first_generation(kind, id));
}

arb_status pokemon_check_chart_type(const Dex *dex, Type type, Refusal *error) {
    TRY(pokemon_check(dex, ARB_POKEMON_TYPE, type, error));
    if (type != ARB_POKEMON_STELLAR) return ARB_OK;
    return REFUSE(error, ARB_UNKNOWN, "stellar-not-on-chart",
                  "no Pokémon is stellar: it is only a Tera type");
}

LocalName pokemon_local_name(Id pokemon, int language) {
    const Form *form = &pokemon_forms[pokemon];
    const char *species = pokemon_strings + pokemon_species_names[language][form->number];
    LocalName name;
    if (pokemon < SPECIES_END)
        text_copy(text_of(species), name.string, sizeof name.string);
    else
        snprintf(name.string, sizeof name.string, "%s-%s", species, pokemon_strings + form->label);
    return name;
}

bool pokemon_fully_evolved(const Dex *dex, Id pokemon) {
    int since = pokemon_forms[pokemon].evolves_since;
    return since == 0 || since > dex->form_generation;
}

Id pokemon_sole_ability(const Dex *dex, Id pokemon) {
    const Id *abilities = pokemon_era(dex, pokemon)->abilities;
    for (int slot = 1; slot < ARB_POKEMON_ABILITY_SLOTS; slot++)
        if (abilities[slot] && abilities[slot] != abilities[0]) return ABILITY_NONE;
    return abilities[0];
}

bool pokemon_may_have(const Dex *dex, Id pokemon, Id ability) {
    const Id *abilities = pokemon_era(dex, pokemon)->abilities;
    for (int slot = 0; slot < ARB_POKEMON_ABILITY_SLOTS; slot++)
        if (abilities[slot] == ability) return ability != ABILITY_NONE;
    return false;
}
