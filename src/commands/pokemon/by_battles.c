#include "commands/pokemon/by_battles.h"

#include "commands/pokemon/bounds_output.h"
#include "commands/pokemon/damage_output.h"
#include "commands/pokemon/lists.h"
#include "commands/pokemon/matchup.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/singles/admission.h"

#include <stdlib.h>

enum { BUDGET_IN_A_RANKING = 30000, BUDGET_OF_A_COUNTER = 300000 };

const Option pokemon_battles_option = {
    .name = "battles",
    .help = "go by real sets and solved battles; the budget is then for each battle",
};

arb_status refuse_battle_options(const Request *request, Refusal *error) {
    const Option *const options[] = {BATTLE_OPTIONS};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (request_has(request, options[i]))
            return blame_option(options[i],
                                REFUSE(error, ARB_USAGE, "option-needs-battles",
                                       "--{option} needs --battles", options[i]->name),
                                error);
    return ARB_OK;
}

typedef struct {
    Setting setting;
    bool has_target; /* the one opponent, which only those that are favoured against it counter */
    Entries pool, opponents;
    Filter filter;
    SpeciesList left_out;
    Pool species;
    RoundRobin round;
    Meetings meetings;
    Record *records;
    size_t count, shown;
    Out doubts, notes;
} Tournament;

/* ---- Who takes part ---- */

static arb_status admit_all(Tournament *tournament, const Option *option, Entries *entries,
                            Refusal *error) {
    for (Participant *each = entries->at; each < entries->at + entries->count; each++) {
        arb_status status = battle_admit(&tournament->setting.dex, each, 0, error);
        if (status != ARB_OK) refusal_in_option(error, option->name);
        TRY(status);
    }
    return ARB_OK;
}

static arb_status add_usual_sets(Tournament *tournament, Entries *entries, Refusal *error) {
    const Dex *dex = &tournament->setting.dex;
    UsualSets sets = {dex};
    for (Participant each = {0}; usual_next(&sets, &each.set);)
        TRY(entries_add(entries, &each, error));
    Out note = {0};
    say_usual_sources(&note, dex);
    add_new_lines(&tournament->notes, &note);
    return ARB_OK;
}

static arb_status read_entries(Tournament *tournament, const Option *option, Entries *entries,
                               Refusal *error) {
    TRY(request_has(tournament->setting.request, option)
            ? entries_read_option(&tournament->setting, option, entries, error)
            : add_usual_sets(tournament, entries, error));
    return admit_all(tournament, option, entries, error);
}

static arb_status filter_pool(Tournament *tournament, Refusal *error) {
    const Setting *setting = &tournament->setting;
    Entries *pool = &tournament->pool;
    Filter *filter = &tournament->filter;
    Dex unlimited = setting->dex;
    unlimited.rules.format = NULL;
    TRY(filter_read(setting, filter, error));
    for (size_t i = 0; i < pool->count; i++) filter->wanted[pool->at[i].set.species] = true;
    TRY(list_read(setting, &pokemon_without_option, &tournament->left_out, NULL, error));
    filter_leave_out(filter, species_view(&tournament->left_out));
    TRY(filter_apply(&unlimited, filter, &tournament->species, error));
    size_t kept = 0;
    for (size_t i = 0; i < pool->count; i++)
        if (list_has(pool_view(&tournament->species), pool->at[i].set.species))
            pool->at[kept++] = pool->at[i];
    pool->count = kept;
    return ARB_OK;
}

static arb_status read_target(Tournament *tournament, Refusal *error) {
    const Setting *setting = &tournament->setting;
    const Option *const in_the_set[] = {SIDE_OPTIONS(TARGET)};
    for (size_t i = 0; i < COUNT_OF(in_the_set); i++)
        if (request_has(setting->request, in_the_set[i]))
            return blame_option(in_the_set[i],
                                REFUSE(error, ARB_USAGE, "option-not-with-battles",
                                       "with --battles, give the {option} in the set",
                                       in_the_set[i]->name),
                                error);
    Mention mention;
    TRY(operands_read_set(setting, &mention, error));
    TRY(blame_operand(0, mention_check_stats(&mention, error), error));
    Participant target = participant_of_mention(&setting->dex, &mention);
    TRY(blame_operand(0, battle_admit(&setting->dex, &target, mention.phrase.field, error), error));
    Active active = active_as_given(&setting->dex, &target);
    note_participant(&tournament->notes, setting, &target, &active);
    note_moves(&tournament->notes, setting, &target);
    return entries_add(&tournament->opponents, &target, error);
}

/* The opponents are the pool unless they are given, with those that the filters leave out of it. */
static arb_status read_sides(Tournament *tournament, Refusal *error) {
    Entries *pool = &tournament->pool, *opponents = &tournament->opponents;
    bool is_against =
        tournament->has_target || request_has(tournament->setting.request, &pokemon_against_option);
    if (tournament->has_target) TRY(read_target(tournament, error));
    TRY(read_entries(tournament, &pokemon_pool_option, pool, error));
    if (is_against && !tournament->has_target)
        TRY(read_entries(tournament, &pokemon_against_option, opponents, error));
    for (size_t i = 0; !is_against && i < pool->count; i++)
        TRY(entries_add(opponents, &pool->at[i], error));
    TRY(filter_pool(tournament, error));
    bool is_mutual = !is_against && pool->count == opponents->count;
    tournament->round.sides[FIRST_SIDE] = entries_view(pool);
    tournament->round.sides[SECOND_SIDE] = entries_view(is_mutual ? pool : opponents);
    return opponents->count
               ? ARB_OK
               : REFUSE(error, ARB_USAGE, "no-one-to-battle", "there is no Pokémon in it");
}

/* ---- The answer ---- */

static void print_json(Reply *reply, const Tournament *tournament) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_add_bool(json, "reliable", !tournament->meetings.doubts.has_doubt);
    json_open_array(json, "sets");
    for (const Record *record = tournament->records;
         record < tournament->records + tournament->shown; record++) {
        json_open_object(json, NULL);
        json_add_entry_keys(json, &tournament->setting, &tournament->pool.at[record->set]);
        json_add_bounds_keys(json, record->win);
        json_add_integer(json, "favoured", (int64_t)record->favoured);
        json_add_integer(json, "unfavoured", (int64_t)record->unfavoured);
        json_add_integer(json, "unreliable", (int64_t)record->unreliable);
        json_close(json);
    }
    json_close(json);
    json_add_integer(json, "count", (int64_t)tournament->count);
    json_add_integer(json, "opponents", (int64_t)tournament->opponents.count);
    json_add_integer(json, "nodes", (int64_t)tournament->meetings.nodes);
    json_add_lines(json, "doubts", &tournament->doubts);
    json_add_lines(json, "notes", &tournament->notes);
    reply_add_warnings(reply);
    json_close(json);
}

static void grid_record(Grid *grid, const Tournament *tournament, size_t place, bool has_doubts) {
    const Record *record = &tournament->records[place];
    const Set *set = &tournament->pool.at[record->set].set;
    grid_integer(grid, (int64_t)place + 1);
    print_entry(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), &tournament->setting,
                tournament->round.sides[FIRST_SIDE], record->set);
    print_share(grid_cell(grid, CELL_NUMBER, STYLE_BOLD), record->win.estimate);
    print_range(grid_cell(grid, CELL_NUMBER, STYLE_PLAIN), record->win);
    if (!tournament->has_target) grid_integer(grid, (int64_t)record->favoured);
    if (!tournament->has_target) grid_integer(grid, (int64_t)record->unfavoured);
    if (has_doubts) grid_integer(grid, (int64_t)record->unreliable);
    if (tournament->setting.csv || tournament->setting.request->explain)
        print_moves(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), set);
    grid_end_row(grid);
}

static void print_table(Out *out, const Tournament *tournament) {
    const Setting *setting = &tournament->setting;
    bool has_doubts = setting->csv || tournament->meetings.doubts.has_doubt;
    Grid grid = {0};
    grid_texts(&grid, (const char *const[]){"place", "set", "chance", "proved", NULL});
    if (!tournament->has_target)
        grid_texts(&grid, (const char *const[]){"beats", "loses to", NULL});
    if (has_doubts) grid_text(&grid, "unreliable");
    if (setting->csv || setting->request->explain) grid_text(&grid, "moves");
    grid_end_row(&grid);
    for (size_t place = 0; place < tournament->shown; place++)
        grid_record(&grid, tournament, place, has_doubts);
    grid_show(&grid, setting, out);
}

static void print_headline(Out *out, const Tournament *tournament) {
    const Setting *setting = &tournament->setting;
    size_t count = tournament->count, opponents = tournament->opponents.count;
    if (tournament->has_target) {
        out_format(out, "%zu of %zu sets %s favoured against ", count, tournament->pool.count,
                   count == 1 ? "is" : "are");
        print_pokemon(out, setting, tournament->opponents.at[0].set.species);
        size_t guessed = 0;
        for (size_t i = 0; i < count; i++) guessed += !tournament->records[i].favoured;
        if (guessed) out_format(out, "; for %zu of them that is a guess", guessed);
    } else {
        print_entry(out, setting, tournament->round.sides[FIRST_SIDE], tournament->records[0].set);
        out_string(out, ": about ");
        print_share(out, tournament->records[0].win.estimate);
        out_format(out, " against %zu set%s", opponents, plural(opponents));
    }
    out_string(out, count ? "\n\n" : "\n");
}

static void print_text(Out *out, const Tournament *tournament) {
    print_first_doubt(out, &tournament->doubts, '\n');
    print_headline(out, tournament);
    if (tournament->count) print_table(out, tournament);
    print_more(out, &tournament->setting, tournament->shown, tournament->count);
    print_lines(out, &tournament->setting, &tournament->notes, 0);
}

static arb_status play(Tournament *tournament, Refusal *error) {
    TRY(round_robin_solve(&tournament->round, &tournament->setting.request->search,
                          &tournament->meetings, error));
    size_t count = tournament->pool.count;
    tournament->records = calloc(count + 1, sizeof *tournament->records);
    if (!tournament->records) return REFUSE_MEMORY(error);
    round_robin_rank(&tournament->round, &tournament->meetings, tournament->records);
    while (tournament->has_target && count &&
           tournament->records[count - 1].win.estimate <= WHOLE / 2)
        count--;
    tournament->count = count;
    if (tournament->shown > count) tournament->shown = count;
    say_found_doubts(&tournament->doubts, &tournament->meetings.doubts);
    if (!tournament->setting.request->json)
        say_found_doubts(&tournament->notes, &tournament->meetings.doubts);
    return ARB_OK;
}

static arb_status answer(const Request *request, Tournament *tournament, Reply *reply,
                         Refusal *error) {
    const Setting *setting = &tournament->setting;
    TRY(setting_read_for_sets(request, &tournament->setting, error));
    TRY(round_robin_read(setting,
                         tournament->has_target ? BUDGET_OF_A_COUNTER : BUDGET_IN_A_RANKING,
                         &tournament->round, error));
    tournament->shown =
        request->json || setting->csv || request->explain ? SIZE_MAX : SHOWN_BY_DEFAULT;
    TRY(setting_top(setting, ARB_POKEMON_LIST_LIMIT, &tournament->shown, error));
    TRY(read_sides(tournament, error));
    TRY(play(tournament, error));
    if (request->json) {
        print_json(reply, tournament);
    } else if (setting->csv) {
        print_table(&reply->out, tournament);
        reply_lines(reply, &tournament->notes);
    } else {
        print_text(&reply->out, tournament);
    }
    return ARB_OK;
}

static arb_status run(const Request *request, bool has_target, Reply *reply, Refusal *error) {
    Tournament *tournament = calloc(1, sizeof *tournament);
    if (!tournament) return REFUSE_MEMORY(error);
    tournament->has_target = has_target;
    arb_status status = answer(request, tournament, reply, error);
    out_free_draft(&tournament->doubts, &reply->out);
    out_free_draft(&tournament->notes, &reply->out);
    free(tournament->pool.at);
    free(tournament->opponents.at);
    free(tournament->meetings.at);
    free(tournament->records);
    free(tournament);
    return status;
}

arb_status rank_by_battles(const Request *request, Reply *reply, Refusal *error) {
    return run(request, false, reply, error);
}

arb_status counter_by_battles(const Request *request, Reply *reply, Refusal *error) {
    return run(request, true, reply, error);
}
