/* pokemon rank: who beats the most. */
#include "pokemon/rules/rank.h"
#include "commands/pokemon/by_battles.h"
#include "commands/pokemon/lists.h"

static void print_json(Reply *reply, const Setting *setting, const Ranking *ranking,
                       size_t opponents, size_t shown) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_open_array(json, "ranking");
    for (size_t i = 0; i < shown; i++) {
        const Standing *standing = &ranking->standings[i];
        json_open_object(json, NULL);
        json_add_integer(json, "place", standing->place);
        json_add_pokemon_keys(json, setting, standing->pokemon);
        json_add_integer(json, "wins", standing->wins);
        json_add_integer(json, "ties", standing->ties);
        json_add_integer(json, "losses", standing->losses);
        json_add_fraction(json, "margin", standing->margin, EIGHTHS);
        json_close(json);
    }
    json_close(json);
    json_add_integer(json, "opponents", (int64_t)opponents);
    reply_add_warnings(reply);
    json_close(json);
}

static void print_leaders(Out *out, const Setting *setting, const Ranking *ranking,
                          size_t opponents) {
    Id leaders[FORM_END];
    size_t count = 0;
    int wins = ranking->standings[0].wins;
    for (; count < ranking->count && ranking->standings[count].place == 1; count++)
        leaders[count] = ranking->standings[count].pokemon;
    Out text = {0};
    print_pokemon_list(&text, setting, (IdList){leaders, count}, NAMES_SHOWN);
    out_format(&text, ": %d win%s%s in %zu duel%s", wins, plural(wins), count > 1 ? " each" : "",
               opponents, plural(opponents));
    print_paragraph(out, setting, &text, 0);
    out_char(out, '\n');
}

static void print_table(Out *out, const Setting *setting, const Ranking *ranking, size_t shown) {
    Grid grid = {0};
    grid_heading(&grid, (const char *const[]){"place", "number", "name", "types", "wins", "ties",
                                              "losses", NULL});
    for (size_t i = 0; i < shown; i++) {
        const Standing *standing = &ranking->standings[i];
        grid_integer(&grid, standing->place);
        grid_pokemon(&grid, setting, standing->pokemon);
        grid_integer(&grid, standing->wins);
        grid_integer(&grid, standing->ties);
        grid_integer(&grid, standing->losses);
        grid_end_row(&grid);
    }
    grid_show(&grid, setting, out);
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Setting setting;
    Lists lists;
    Ranking ranking;
    if (request_has(request, &pokemon_battles_option))
        return rank_by_battles(request, reply, error);
    TRY(refuse_battle_options(request, error));
    TRY(setting_read(request, &setting, error));
    bool for_people = !request->json && !setting.csv;
    size_t shown = for_people && !request->explain ? SHOWN_BY_DEFAULT : FORM_END;
    TRY(setting_top(&setting, ARB_POKEMON_LIST_LIMIT, &shown, error));
    TRY(lists_read(&setting, &lists, error));
    pokemon_rank(&setting.dex, &lists.pool, species_view(&lists.opponents), &ranking);
    if (shown > ranking.count) shown = ranking.count;

    if (request->json) {
        print_json(reply, &setting, &ranking, lists.opponents.count, shown);
        return ARB_OK;
    }
    if (for_people) print_leaders(&reply->out, &setting, &ranking, lists.opponents.count);
    print_table(&reply->out, &setting, &ranking, shown);
    if (for_people) print_more(&reply->out, &setting, shown, ranking.count);
    return ARB_OK;
}

const Command pokemon_rank_command = {
    .name = "rank",
    .summary = "say who beats the most",
    .details =
        "Each Pokémon of the pool duels each opponent, by types alone, and meeting itself is "
        "a tie. Both are the whole dex in base forms unless given. The table shows the "
        "first 20; --explain, --csv and --json give them all. With --battles, real sets are ranked "
        "by their mean chance in solved one-on-one battles: those of the pool, or else the "
        "format's usual ones.",
    .example = "pokemon rank --classic --top 5",
    .options = (const Option *const[]){RULES_OPTIONS, POOL_OPTIONS, &pokemon_against_option,
                                       &pokemon_top_option, &pokemon_lang_option,
                                       &pokemon_csv_option, BY_BATTLES_OPTIONS, NULL},
    .run = run,
};
