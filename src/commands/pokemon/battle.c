/* pokemon battle: the chance to win one against one, when both sides choose as well as can be. */
#include "commands/pokemon/battle_output.h"
#include "commands/pokemon/battle_story.h"
#include "commands/pokemon/damage_output.h"
#include "commands/pokemon/standing_options.h"
#include "pokemon/notation/script.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/singles/admission.h"

#include <stdlib.h>

enum { BUDGET_OF_A_PICK = 2000000 };

static const Option plays_options[SIDE_COUNT] = {
    {.name = "plays",
     .value = "MOVES",
     .help = "fix its moves, between commas; the last one repeats"},
    {.name = "other-plays", .value = "MOVES", .help = "the same for the other side"},
};

typedef struct {
    BattleAnswer answer;
    Entries entries[SIDE_COUNT];
} Work;

#define START_OPTIONS(role)                                                                        \
    &pokemon_own_and_other.sides[role].hp, &pokemon_own_and_other.sides[role].status,              \
        &pokemon_own_and_other.sides[role].boosts

static arb_status check_team(const Request *request, Side side, size_t count, Refusal *error) {
    const Option *const of_one_set[] = {START_OPTIONS(side), &plays_options[FIRST_SIDE],
                                        &plays_options[SECOND_SIDE]};
    if (count > STRATEGY_LIMIT)
        return blame_operand(side,
                             REFUSE(error, ARB_LIMIT, "team-too-large-to-battle",
                                    "there are {count} Pokémon to pick from, and the most is "
                                    "{most}; rank --battles takes more",
                                    count, STRATEGY_LIMIT),
                             error);
    for (size_t i = 0; count > 1 && i < COUNT_OF(of_one_set); i++)
        if (request_has(request, of_one_set[i]))
            return blame_option(of_one_set[i],
                                REFUSE(error, ARB_USAGE, "option-not-for-teams",
                                       "--{option} is for one set, and not for a team",
                                       of_one_set[i]->name),
                                error);
    return ARB_OK;
}

static arb_status read_side(Work *work, Side side, const SideStanding *standing, Refusal *error) {
    BattleAnswer *answer = &work->answer;
    const Setting *setting = &answer->setting;
    Entries *entries = &work->entries[side];
    TRY(entries_read_operand(setting, side, entries, error));
    TRY(check_team(setting->request, side, entries->count, error));
    for (Participant *each = entries->at; each < entries->at + entries->count; each++) {
        standing_apply_side(&setting->dex, standing, each);
        TRY(blame_operand(side, battle_admit(&setting->dex, each, 0, error), error));
        Active active = active_as_given(&setting->dex, each);
        Out notes = {0};
        warn_of_participant(setting, each);
        note_participant(&notes, setting, each, &active);
        note_moves(&notes, setting, each);
        add_new_lines(&answer->notes, &notes);
    }
    answer->round.sides[side] = entries_view(entries);
    answer->round.rules.sides[side] = entries->at[0];
    answer->is_of_teams |= entries->count > 1;
    return ARB_OK;
}

static arb_status read_scripts(BattleAnswer *answer, Refusal *error) {
    const Request *request = answer->setting.request;
    OneOnOne *question = &answer->round.rules;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Word *word = request_find(request, &plays_options[side]);
        if (!word) continue;
        arb_status status = script_read(&question->dex, &question->sides[side].set, word->text,
                                        &question->scripts[side], error);
        TRY(blame_option(&plays_options[side], status, error));
    }
    return ARB_OK;
}

static arb_status solve_teams(BattleAnswer *answer, Refusal *error) {
    BattleSolution *solution = &answer->solution;
    GridGame *table = &solution->table;
    Meetings meetings;
    TRY(round_robin_solve(&answer->round, &answer->setting.request->search, &meetings, error));
    for (Side side = 0; side < SIDE_COUNT; side++)
        table->counts[side] = (unsigned)answer->round.sides[side].count;
    for (unsigned i = 0, columns = table->counts[SECOND_SIDE];
         i < table->counts[FIRST_SIDE] * columns; i++)
        table->at[i / columns][i % columns] = meetings.at[i].win;
    solution->value =
        (BattleValue){solve_grid_game(table, solution->mixes), meetings.doubts, meetings.nodes};
    free(meetings.at);
    return ARB_OK;
}

static arb_status solve_sets(BattleAnswer *answer, Refusal *error) {
    const OneOnOne *question = &answer->round.rules;
    TRY(battle_solve(question, answer->round.goal, &answer->setting.request->search,
                     &answer->solution, error));
    say_line(&answer->line, &answer->setting, question, &answer->solution.line);
    if (answer->solution.has_other_openings)
        out_string(&answer->notes, "Chance decides how the battle opens. The first moves, the "
                                   "table and the line are of one way that it can.\n");
    return ARB_OK;
}

static arb_status answer_request(const Request *request, Work *work, Reply *reply, Refusal *error) {
    BattleAnswer *answer = &work->answer;
    Standing standing;
    TRY(setting_read_for_sets(request, &answer->setting, error));
    TRY(round_robin_read(&answer->setting, BUDGET_OF_A_PICK, &answer->round, error));
    TRY(standing_read(&answer->setting, &pokemon_own_and_other, &standing, error));
    for (Side side = 0; side < SIDE_COUNT; side++)
        TRY(read_side(work, side, &standing.sides[side], error));
    TRY(read_scripts(answer, error));
    TRY(answer->is_of_teams ? solve_teams(answer, error) : solve_sets(answer, error));
    say_found_doubts(&answer->doubts, &answer->solution.value.doubts);
    if (!request->json) say_found_doubts(&answer->notes, &answer->solution.value.doubts);
    if (request->json) battle_print_json(reply, answer);
    if (!request->json) battle_print_text(&reply->out, answer);
    return ARB_OK;
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Work *work = calloc(1, sizeof *work);
    if (!work) return REFUSE_MEMORY(error);
    arb_status status = answer_request(request, work, reply, error);
    out_free_draft(&work->answer.doubts, &reply->out);
    out_free_draft(&work->answer.notes, &reply->out);
    out_free_draft(&work->answer.line, &reply->out);
    for (Side side = 0; side < SIDE_COUNT; side++) free(work->entries[side].at);
    free(work);
    return status;
}

const Command pokemon_battle_command = {
    .name = "battle",
    .operands = "SET|FILE SET|FILE",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "solve a one-on-one battle between two sets, or two teams",
    .details =
        "It gives the chance to win under generation 9's rules, as Showdown plays them, when "
        "both sides know both sets and choose as well as can be; bounds on that which are "
        "proved; and each side's best mix of first moves. Each is a set as damage takes it. "
        "Of a team, one member is picked, and the budget is for each battle.",
    .example = "pokemon battle Primarina 'Raging Bolt' --format gen91v1",
    .options = (const Option *const[]){GAME_OPTIONS, &plays_options[FIRST_SIDE],
                                       &plays_options[SECOND_SIDE], START_OPTIONS(ATTACKING),
                                       START_OPTIONS(DEFENDING), BATTLE_OPTIONS,
                                       &pokemon_lang_option, NULL},
    .run = run,
};
