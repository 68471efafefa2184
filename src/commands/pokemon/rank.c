/* pokemon rank: who beats the most. */
#include "commands/pokemon/lists.h"

enum { SHOWN_BY_DEFAULT = 20 };

typedef struct {
    arb_pokemon_standing standings[FORM_END];
    size_t count, opponents;
} Ranking;

/* Equal wins share a place. */
static size_t place_after(const Ranking *ranking, size_t index, size_t previous_place) {
    bool level = index > 0 && ranking->standings[index].wins == ranking->standings[index - 1].wins;
    return level ? previous_place : index + 1;
}

static void print_json(Json *json, const Setting *setting, const Ranking *ranking, size_t shown) {
    json_open_object(json, NULL);
    json_open_array(json, "ranking");
    for (size_t i = 0, place = 0; i < shown; i++) {
        const arb_pokemon_standing *standing = &ranking->standings[i];
        place = place_after(ranking, i, place);
        json_open_object(json, NULL);
        json_add_integer(json, "place", (int64_t)place);
        json_add_pokemon_keys(json, setting, standing->pokemon);
        json_add_integer(json, "wins", standing->wins);
        json_add_integer(json, "ties", standing->ties);
        json_add_integer(json, "losses", standing->losses);
        json_add_fraction(json, "margin", standing->margin, EIGHTHS);
        json_close(json);
    }
    json_close(json);
    json_add_integer(json, "opponents", (int64_t)ranking->opponents);
    json_close(json);
}

static void print_leaders(Out *out, const Setting *setting, const Ranking *ranking) {
    Id leaders[FORM_END];
    size_t count = 0;
    int wins = ranking->standings[0].wins;
    for (; count < ranking->count && ranking->standings[count].wins == wins; count++)
        leaders[count] = ranking->standings[count].pokemon;
    Out text = {0};
    print_pokemon_list(&text, setting, (arb_pokemon_list){leaders, count}, NAMES_SHOWN);
    out_format(&text, ": %d win%s%s in %zu duel%s", wins, plural((size_t)wins),
               count > 1 ? " each" : "", ranking->opponents, plural(ranking->opponents));
    print_paragraph(out, setting, &text, 0);
    out_char(out, '\n');
}

static void print_table(Out *out, const Setting *setting, const Ranking *ranking, size_t shown) {
    Grid grid = {0};
    grid_heading(&grid, (const char *const[]){"place", "number", "name", "types", "wins", "ties",
                                              "losses", NULL});
    for (size_t i = 0, place = 0; i < shown; i++) {
        const arb_pokemon_standing *standing = &ranking->standings[i];
        place = place_after(ranking, i, place);
        grid_integer(&grid, (int64_t)place);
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
    Field field;
    Ranking ranking;
    TRY(setting_read(request, reply, &setting, error));
    bool for_people = !request->json && !setting.csv;
    size_t shown = for_people && !request->explain ? SHOWN_BY_DEFAULT : FORM_END;
    TRY(setting_top(&setting, ARB_POKEMON_LIST_LIMIT, &shown, error));
    TRY(field_read(&setting, &field, error));
    TRY(pokemon_rank(&setting.dex.rules, pool_list(&field.pool), roster_list(&field.opponents),
                     ranking.standings, FORM_END, &ranking.count, error));
    ranking.opponents = field.opponents.count;
    if (shown > ranking.count) shown = ranking.count;

    if (request->json) {
        print_json(&reply->json, &setting, &ranking, shown);
        return ARB_OK;
    }
    if (for_people) print_leaders(&reply->out, &setting, &ranking);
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
        "first 20; --explain, --csv and --json give them all.",
    .example = "pokemon rank --classic --top 5",
    .options = (const Option *const[]){RULES_OPTIONS, POOL_OPTIONS, &pokemon_against_option,
                                       &pokemon_top_option, &pokemon_lang_option,
                                       &pokemon_csv_option, NULL},
    .run = run,
};
