/* pokemon counters: what beats one Pokémon, the widest margin first. */
#include "commands/pokemon/lists.h"
#include "commands/pokemon/matchup.h"
#include "pokemon/rules/duel.h"
#include "pokemon/rules/forms.h"
#include "pokemon/rules/rank.h"

enum { SHOWN_BY_DEFAULT = 20 };

typedef struct {
    Battler target;
    Typing typing;
    Pool pool;
} Counters;

static void print_json(Json *json, const Setting *setting, const Counters *counters, size_t shown) {
    const Dex *dex = &setting->dex;
    json_open_object(json, NULL);
    json_open_array(json, "counters");
    for (size_t i = 0; i < shown; i++) {
        Typing typing = pokemon_typing(dex, counters->pool.ids[i]);
        json_open_object(json, NULL);
        json_add_pokemon_keys(json, setting, counters->pool.ids[i]);
        json_add_fraction(json, "margin", pokemon_margin(dex, typing, counters->typing), EIGHTHS);
        json_open_array(json, "scores");
        json_add_fraction(json, NULL, pokemon_score(dex, typing, counters->typing), EIGHTHS);
        json_add_fraction(json, NULL, pokemon_score(dex, counters->typing, typing), EIGHTHS);
        json_close(json);
        json_close(json);
    }
    json_close(json);
    json_add_integer(json, "count", (int64_t)counters->pool.count);
    json_open_object(json, "target");
    json_add_battler_keys(json, setting, &counters->target);
    json_close(json);
    json_close(json);
}

static void grid_score(Grid *grid, const Dex *dex, Typing attacker, Typing target) {
    out_fraction(grid_cell(grid, CELL_NUMBER, STYLE_PLAIN), pokemon_score(dex, attacker, target),
                 EIGHTHS);
}

static void print_table(Out *out, const Setting *setting, const Counters *counters, size_t shown) {
    const Dex *dex = &setting->dex;
    Grid grid = {0};
    grid_heading(
        &grid, (const char *const[]){"number", "name", "types", "deals", "takes", "margin", NULL});
    for (size_t i = 0; i < shown; i++) {
        Typing typing = pokemon_typing(dex, counters->pool.ids[i]);
        grid_pokemon(&grid, setting, counters->pool.ids[i]);
        grid_score(&grid, dex, typing, counters->typing);
        grid_score(&grid, dex, counters->typing, typing);
        grid_margin(&grid, setting, pokemon_margin(dex, typing, counters->typing));
        grid_end_row(&grid);
    }
    grid_show(&grid, setting, out);
}

static void print_text(Out *out, const Setting *setting, const Counters *counters, size_t shown) {
    size_t count = counters->pool.count;
    out_format(out, "%zu Pokémon beat%s ", count, count == 1 ? "s" : "");
    print_battler(out, setting, &counters->target);
    out_string(out, count ? "\n\n" : "\n");
    if (count) print_table(out, setting, counters, shown);
    print_more(out, setting, shown, count);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Setting setting;
    Lists lists;
    Set target;
    TRY(setting_read(request, reply, &setting, error));
    size_t shown = request->json || setting.csv || request->explain ? FORM_END : SHOWN_BY_DEFAULT;
    TRY(setting_top(&setting, ARB_POKEMON_LIST_LIMIT, &shown, error));
    Text name = request_operands_from(request, 0);
    TRY(blame_operand(0, pokemon_find_target(&setting.dex, name, &target, error), error));
    TRY(lists_read(&setting, &lists, error));

    target.ability = ARB_POKEMON_NO_ABILITY;
    Counters counters = {.target = battler_of(&setting.dex, &target, ARB_POKEMON_NO_TYPE)};
    counters.typing = battler_typing(&counters.target);
    pokemon_counters(&setting.dex, &lists.pool, counters.typing, &counters.pool);
    if (shown > counters.pool.count) shown = counters.pool.count;

    if (request->json) {
        print_json(&reply->json, &setting, &counters, shown);
    } else if (setting.csv) {
        print_table(&reply->out, &setting, &counters, shown);
    } else {
        print_text(&reply->out, &setting, &counters, shown);
    }
    return ARB_OK;
}

const Command pokemon_counters_command = {
    .name = "counters",
    .operands = "TARGET",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "list what beats a Pokémon or typing by the widest margin",
    .details =
        "It goes by types alone, as a duel does. Among equal margins the best base stats "
        "come first. The table shows the first 20; --explain, --csv and --json give them all.",
    .example = "pokemon counters Garchomp --no-legendaries --top 5",
    .options = (const Option *const[]){RULES_OPTIONS, POOL_OPTIONS, &pokemon_top_option,
                                       &pokemon_lang_option, &pokemon_csv_option, NULL},
    .run = run,
};
