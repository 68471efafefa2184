#include "commands/pokemon/lists.h"

const Option pokemon_pool_option = {
    .name = "pool",
    .value = "NAMES|FILE",
    .repeats = true,
    .help = "choose only among these: names between commas, or a file",
};
const Option pokemon_without_option = {
    .name = "without",
    .value = "NAMES|FILE",
    .repeats = true,
    .help = "leave these out of the pool",
};
const Option pokemon_type_option = {
    .name = "type",
    .value = "TYPE",
    .help = "keep only Pokémon of this type in the pool",
};
const Option pokemon_no_legendaries_option = {
    .name = "no-legendaries",
    .help = "leave legendary and mythical Pokémon out of the pool",
};
const Option pokemon_fully_evolved_option = {
    .name = "fully-evolved",
    .help = "keep only fully evolved Pokémon in the pool",
};
const Option pokemon_forms_option = {
    .name = "forms",
    .help = "add regional, Mega and other forms to the pool",
};
const Option pokemon_against_option = {
    .name = "against",
    .value = "NAMES|FILE",
    .repeats = true,
    .help = "the opponents: names between commas, or a team file",
};

static arb_status roster_add(Roster *roster, Id pokemon, arb_error *error) {
    if (roster->count == ARB_POKEMON_LIST_LIMIT)
        return FAIL(error, ARB_LIMIT, "a list holds at most %d Pokémon", ARB_POKEMON_LIST_LIMIT);
    roster->ids[roster->count++] = pokemon;
    return ARB_OK;
}

static arb_status add_word(const Setting *setting, const Word *word, Roster *roster,
                           arb_error *error) {
    for (Text rest = word->text; !text_empty(rest);) {
        Id id;
        TRY(pokemon_find(&setting->dex, ARB_POKEMON_SPECIES, scan_field(&rest, ","), &id, error));
        TRY(roster_add(roster, id, error));
    }
    return ARB_OK;
}

arb_status roster_read(const Setting *setting, const Option *option, Roster *roster,
                       arb_error *error) {
    roster->count = 0;
    for (const Word *word = NULL; (word = request_next(setting->request, option, word));) {
        arb_status status = add_word(setting, word, roster, error);
        if (status != ARB_OK) error_place(error, "--%s", option->name);
        TRY(status);
    }
    return ARB_OK;
}

/* A base form brings the species' other forms with it when `with_forms` is set. */
static void mark(bool marks[FORM_END], Id pokemon, bool value, bool with_forms) {
    marks[pokemon] = value;
    if (pokemon >= SPECIES_END || !with_forms) return;
    for (Id form = pokemon; form; form = pokemon_forms[form].next)
        if (pokemon_forms[form].flags & FORM_DISTINCT) marks[form] = value;
}

/* The option's Pokémon, or the whole dex when it is not given. */
static arb_status read_or_dex(const Setting *setting, const Option *option, Roster *roster,
                              arb_error *error) {
    TRY(roster_read(setting, option, roster, error));
    if (request_has(setting->request, option)) return ARB_OK;
    for (Id id = 1; id <= setting->dex.species_count; id++) roster->ids[roster->count++] = id;
    return ARB_OK;
}

static arb_status read_pool(const Setting *setting, Field *field, arb_error *error) {
    Roster *room = &field->opponents;
    Pool *pool = &field->pool;
    const Request *request = setting->request;
    const Dex *dex = &setting->dex;
    bool marks[FORM_END] = {false}, forms = request_has(request, &pokemon_forms_option);
    TRY(read_or_dex(setting, &pokemon_pool_option, room, error));
    for (size_t i = 0; i < room->count; i++) mark(marks, room->ids[i], true, forms);
    TRY(roster_read(setting, &pokemon_without_option, room, error));
    memset(field->left_out, 0, sizeof field->left_out);
    for (size_t i = 0; i < room->count; i++) {
        mark(marks, room->ids[i], false, forms);
        field->left_out[room->ids[i]] = true;
    }

    Type type = ARB_POKEMON_NO_TYPE;
    const Word *type_word = request_find(request, &pokemon_type_option);
    if (type_word) TRY(pokemon_find_chart_type(dex, type_word->text, &type, error));
    bool no_legendaries = request_has(request, &pokemon_no_legendaries_option);
    bool fully_evolved = request_has(request, &pokemon_fully_evolved_option);
    pool->count = 0;
    for (Id id = 1; id < FORM_END; id++) {
        if (!marks[id] || !pokemon_exists(dex, ARB_POKEMON_SPECIES, id)) continue;
        if (type && !typing_has(pokemon_typing(dex, id), type)) continue;
        if (no_legendaries && (pokemon_forms[id].flags & FORM_LEGENDARY)) continue;
        if (fully_evolved && !pokemon_fully_evolved(dex, id)) continue;
        pool->ids[pool->count++] = id;
    }
    return pool->count ? ARB_OK : FAIL(error, ARB_ILLEGAL, "no Pokémon is left in the pool");
}

arb_status field_read(const Setting *setting, Field *field, arb_error *error) {
    TRY(read_pool(setting, field, error));
    return read_or_dex(setting, &pokemon_against_option, &field->opponents, error);
}
