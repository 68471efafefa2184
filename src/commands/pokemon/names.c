/* pokemon names: completing a name, for a search box or a script. */
#include "commands/pokemon/common.h"

static const Option kind_option = {
    .name = "kind",
    .value = "KIND",
    .choices = (const char *const[]){"pokemon", "move", "ability", "item", "type", NULL},
    .help = "what to name (pokemon by default)",
};

typedef enum { FIT_WHOLE, FIT_START, FIT_INSIDE, FIT_FOREIGN_START, FIT_NONE } Fit;

typedef struct {
    Kind kind;
    Id ids[FORM_END];
    size_t count;
} Found;

static Fit fit_of_name(const char *name, const char *typed) {
    char key[NAME_KEY_SIZE];
    name_key(text_of(name), key);
    const char *place = strstr(key, typed);
    return !place ? FIT_NONE : place == key ? FIT_START : FIT_INSIDE;
}

static Fit fit_of(const Setting *setting, Kind kind, Id id, const char *typed) {
    if (kind != ARB_POKEMON_SPECIES) return fit_of_name(arb_pokemon_name(kind, id), typed);
    Fit best = fit_of_name(pokemon_local_name(id, setting->language).string, typed);
    for (int language = 0; language < LANGUAGE_COUNT && best > FIT_FOREIGN_START; language++)
        if (fit_of_name(pokemon_local_name(id, language).string, typed) == FIT_START)
            best = FIT_FOREIGN_START;
    return best;
}

/* With nothing that fits, it offers the nearest spelling. */
static void search(const Setting *setting, Text typed, Found *found) {
    const Dex *dex = &setting->dex;
    Kind kind = found->kind;
    char key[NAME_KEY_SIZE];
    bool hopeless = name_key(typed, key) == 0 && !text_empty(typed);
    Id whole = pokemon_match(kind, typed).id, end = 1;
    uint8_t fits[FORM_END];
    for (; arb_pokemon_name(kind, end); end++) {
        Fit fit = end == whole ? FIT_WHOLE : fit_of(setting, kind, end, key);
        fits[end] = (uint8_t)(pokemon_exists(dex, kind, end) && !hopeless ? fit : FIT_NONE);
    }
    for (Fit fit = FIT_WHOLE; fit < FIT_NONE; fit++)
        for (Id id = 1; id < end; id++)
            if (fits[id] == fit) found->ids[found->count++] = id;
    if (found->count > 0) return;

    Nearest nearest;
    pokemon_nearest(dex, kind, typed, &nearest);
    found->ids[0] = pokemon_match(kind, text_of(nearest.best)).id;
    found->count = found->ids[0] && pokemon_exists(dex, kind, found->ids[0]);
}

static void print_json(Json *json, const Setting *setting, const Found *found) {
    json_open_object(json, NULL);
    json_open_array(json, "names");
    for (size_t i = 0; i < found->count; i++) {
        json_open_object(json, NULL);
        if (found->kind == ARB_POKEMON_SPECIES) {
            json_add_pokemon_keys(json, setting, found->ids[i]);
        } else {
            json_add_string(json, "name", arb_pokemon_name(found->kind, found->ids[i]));
        }
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Setting setting;
    size_t most = FORM_END;
    TRY(setting_read(request, reply, &setting, error));
    TRY(setting_top(&setting, ARB_POKEMON_LIST_LIMIT, &most, error));
    Text typed = request_operands_from(request, 0);
    Found found = {.kind = (Kind)request_choice(request, &kind_option, ARB_POKEMON_SPECIES)};
    search(&setting, typed, &found);
    if (found.count > most) found.count = most;

    if (request->json) print_json(&reply->json, &setting, &found);
    for (size_t i = 0; !request->json && i < found.count; i++) {
        if (found.kind == ARB_POKEMON_SPECIES) {
            print_pokemon(&reply->out, &setting, found.ids[i]);
        } else {
            out_string(&reply->out, arb_pokemon_name(found.kind, found.ids[i]));
        }
        out_char(&reply->out, '\n');
    }
    return ARB_OK;
}

const Command pokemon_names_command = {
    .name = "names",
    .operands = "[TEXT]",
    .most_operands = ANY_NUMBER,
    .summary = "list the Pokémon, moves, abilities, items or types that fit some text",
    .details = "Names that start with the text come before those that hold it, and those of other "
               "languages last. With no text it "
               "lists them all.",
    .example = "pokemon names --kind ability absorb",
    .options = (const Option *const[]){&kind_option, &pokemon_gen_option, &pokemon_classic_option,
                                       &pokemon_top_option, &pokemon_lang_option, NULL},
    .run = run,
};
