/* pokemon formats: the formats that --format takes. */
#include "commands/pokemon/lists.h"

static size_t legal_count(const Format *format) {
    Dex dex;
    Id ids[FORM_END];
    pokemon_open(rules_of_format(format), &dex, NULL);
    return filter_whole_format(&dex, ids).count;
}

static bool is_listed(const Setting *setting, const Format *format) {
    return !dex_is_chosen(&setting->dex) || format->edition == setting->dex.edition;
}

static void print_json(Json *json, const Setting *setting) {
    json_open_object(json, NULL);
    json_open_array(json, "formats");
    for (const Format *format = pokemon_formats; format < pokemon_formats + FORMAT_COUNT;
         format++) {
        if (!is_listed(setting, format)) continue;
        json_open_object(json, NULL);
        json_add_string(json, "id", format->id);
        json_add_string(json, "name", format->name);
        json_add_integer(json, "generation", rules_of_format(format).generation);
        json_add_bool(json, "champions", format->edition == CHAMPIONS);
        json_add_bool(json, "doubles", format->doubles);
        json_add_integer(json, "level", format->level);
        json_add_integer(json, "legal", (int64_t)legal_count(format));
        json_add_integer(json, "restricted", format->restricted_limit);
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

static void print_table(Out *out, const Setting *setting) {
    Grid grid = {0};
    grid_heading(
        &grid, (const char *const[]){"id", "name", "battle", "level", "legal", "restricted", NULL});
    for (const Format *format = pokemon_formats; format < pokemon_formats + FORMAT_COUNT;
         format++) {
        if (!is_listed(setting, format)) continue;
        grid_text(&grid, format->id);
        grid_text(&grid, format->name);
        grid_text(&grid, format->doubles ? "doubles" : "singles");
        grid_integer(&grid, format->level);
        grid_integer(&grid, (int64_t)legal_count(format));
        grid_integer(&grid, format->restricted_limit);
        grid_end_row(&grid);
    }
    grid_show(&grid, setting, out);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Setting setting;
    TRY(setting_read(request, &setting, error));
    if (request->json) print_json(&reply->json, &setting);
    if (!request->json) print_table(&reply->out, &setting);
    return ARB_OK;
}

const Command pokemon_formats_command = {
    .name = "formats",
    .summary = "list the tiers and regulations that --format takes",
    .details = "Each has its level, how many Pokémon are legal in it, and how many restricted ones "
               "a team may have.",
    .example = "pokemon formats --gen champions",
    .options = (const Option *const[]){&pokemon_gen_option, &pokemon_csv_option, NULL},
    .run = run,
};
