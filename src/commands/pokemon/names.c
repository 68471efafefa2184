/* pokemon names: completing a name, for a search box or a script. */
#include "commands/pokemon/common.h"
#include "pokemon/notation/complete.h"

static const Option kind_option = {
    .name = "kind",
    .value = "KIND",
    .choices = (const char *const[]){"pokemon", "move", "ability", "item", "type", NULL},
    .help = "what to name (pokemon by default)",
};

static void print_json(Json *json, const Setting *setting, Kind kind, const Completions *found) {
    json_open_object(json, NULL);
    json_open_array(json, "names");
    for (size_t i = 0; i < found->count; i++) {
        json_open_object(json, NULL);
        if (kind == ARB_POKEMON_SPECIES) {
            json_add_pokemon_keys(json, setting, found->ids[i]);
        } else {
            json_add_string(json, "name", pokemon_name(kind, found->ids[i]));
        }
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Setting setting;
    size_t most = FORM_END;
    TRY(setting_read(request, &setting, error));
    TRY(setting_top(&setting, ARB_POKEMON_LIST_LIMIT, &most, error));
    Text typed = request_operands_from(request, 0);
    Kind kind = (Kind)request_choice(request, &kind_option, ARB_POKEMON_SPECIES);
    Completions found;
    pokemon_complete(&setting.dex, kind, setting.language, typed, &found);
    if (found.count > most) found.count = most;

    if (request->json) print_json(&reply->json, &setting, kind, &found);
    for (size_t i = 0; !request->json && i < found.count; i++) {
        if (kind == ARB_POKEMON_SPECIES) {
            print_pokemon(&reply->out, &setting, found.ids[i]);
        } else {
            out_string(&reply->out, pokemon_name(kind, found.ids[i]));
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
