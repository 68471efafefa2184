/* pokemon counters: what beats one Pokémon, the widest margin first. */
#include "commands/pokemon/by_battles.h"
#include "commands/pokemon/lists.h"
#include "commands/pokemon/matchup.h"
#include "pokemon/rules/rank.h"

typedef struct {
    Setting setting;
    Matchup matchup;
    Remarks remarks;
    Counters counters;
    size_t shown;
} CountersAnswer;

static void print_json(Reply *reply, const CountersAnswer *answer) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_open_array(json, "counters");
    for (size_t i = 0; i < answer->shown; i++) {
        const Counter *counter = &answer->counters.at[i];
        json_open_object(json, NULL);
        json_add_pokemon_keys(json, &answer->setting, counter->pokemon);
        json_add_fraction(json, "margin", counter->deals - counter->takes, SCORE_UNIT);
        json_open_array(json, "scores");
        json_add_fraction(json, NULL, counter->deals, SCORE_UNIT);
        json_add_fraction(json, NULL, counter->takes, SCORE_UNIT);
        json_close(json);
        json_add_string(json, "ability", ability_name(counter->ability));
        json_close(json);
    }
    json_close(json);
    json_add_integer(json, "count", (int64_t)answer->counters.count);
    matchup_add_json(reply, &answer->setting, &answer->matchup, &answer->remarks);
    json_close(json);
}

static void print_table(Out *out, const CountersAnswer *answer) {
    const Setting *setting = &answer->setting;
    bool abilities = setting->csv;
    for (size_t i = 0; i < answer->shown; i++) abilities |= answer->counters.at[i].ability != 0;
    Grid grid = {0};
    grid_heading(&grid, (const char *const[]){"number", "name", "types", "deals", "takes", "margin",
                                              abilities ? "ability" : NULL, NULL});
    for (size_t i = 0; i < answer->shown; i++) {
        const Counter *counter = &answer->counters.at[i];
        grid_pokemon(&grid, setting, counter->pokemon);
        print_score(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), counter->deals);
        print_score(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN), counter->takes);
        grid_margin(&grid, setting, counter->deals - counter->takes);
        if (abilities) grid_name(&grid, ARB_POKEMON_ABILITY, counter->ability);
        grid_end_row(&grid);
    }
    grid_show(&grid, setting, out);
}

static void print_text(Out *out, const CountersAnswer *answer) {
    const Setting *setting = &answer->setting;
    size_t count = answer->counters.count;
    out_format(out, "%zu Pokémon beat%s ", count, count == 1 ? "s" : "");
    print_battler(out, setting, &answer->matchup.sides[TARGET]);
    out_string(out, count ? "\n\n" : "\n");
    if (count) print_table(out, answer);
    print_more(out, setting, answer->shown, count);
    print_lines(out, setting, &answer->remarks.notes, 0);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    CountersAnswer answer;
    const Setting *setting = &answer.setting;
    Lists lists;
    Set sets[PARTY_COUNT];
    if (request_has(request, &pokemon_battles_option))
        return counter_by_battles(request, reply, error);
    TRY(refuse_battle_options(request, error));
    TRY(setting_read(request, &answer.setting, error));
    answer.shown = request->json || setting->csv || request->explain ? FORM_END : SHOWN_BY_DEFAULT;
    TRY(setting_top(setting, ARB_POKEMON_LIST_LIMIT, &answer.shown, error));
    TRY(matchup_read(setting, 0, sets, &answer.matchup, error));
    TRY(lists_read(setting, &lists, error));

    pokemon_counters(&setting->dex, &lists.pool, &answer.matchup.sides[TARGET], &answer.counters);
    if (answer.shown > answer.counters.count) answer.shown = answer.counters.count;
    Attacks types = pokemon_every_type(&setting->dex);
    matchup_remark(setting, &answer.matchup, &types, &answer.remarks);

    if (request->json) {
        print_json(reply, &answer);
    } else if (setting->csv) {
        print_table(&reply->out, &answer);
        reply_lines(reply, &answer.remarks.notes);
    } else {
        print_text(&reply->out, &answer);
    }
    out_free_draft(&answer.remarks.notes, &reply->out);
    return ARB_OK;
}

const Command pokemon_counters_command = {
    .name = "counters",
    .operands = "TARGET",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "list what beats a Pokémon or typing by the widest margin",
    .details = "It scores as a duel does, but abilities, items and Tera types count as they do for "
               "hit. Among equal margins the best base stats come first. The table shows the first "
               "20; --explain, --csv and --json give them all. With --battles, the target is a "
               "set, and it lists the sets that are favoured against it in solved one-on-one "
               "battles: those of the pool, or else the format's usual ones.",
    .example = "pokemon counters Garchomp --no-legendaries --top 5",
    .options = (const Option *const[]){SIDE_OPTIONS(TARGET), RULES_OPTIONS, POOL_OPTIONS,
                                       &pokemon_top_option, &pokemon_lang_option,
                                       &pokemon_csv_option, BY_BATTLES_OPTIONS, NULL},
    .run = run,
};
