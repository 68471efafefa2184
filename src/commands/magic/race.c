/* magic race: who wins the board as it stands. */
#include "magic/search/race/race.h"

#include "commands/command.h"
#include "commands/magic/board_input.h"
#include "commands/magic/board_output.h"
#include "commands/magic/doubt_output.h"
#include "commands/magic/race_output.h"

#include <inttypes.h>

static const Option turns_option = {
    "turns", .value = "N",
    .help = "how many turns to search, counting both players'; 20 unless given"};

static LineTelling telling_of(const Request *request) {
    return (LineTelling){1, {"player 1's", "player 2's"}, request->explain};
}

static void print_verdict(Out *out, const Race *race) {
    Verdict verdict = race->verdict;
    if (verdict.is_decided) {
        out_format(out, "Player %d wins on turn %" PRIu32 "%s, whatever player %d does.",
                   (int)verdict.winner + 1, verdict.turns, race->is_by_a_turn ? ", by a turn" : "",
                   2 - (int)verdict.winner);
    } else if (verdict.turns > 0) {
        out_format(out, "Neither player can force a win within %" PRIu32 " turn%s.", verdict.turns,
                   plural(verdict.turns));
    } else {
        out_string(out, "It is not known who wins.");
    }
}

static void print_race(Out *out, const Request *request, const Race *race, const Caveats *caveats) {
    caveats_print(out, caveats, "");
    out_style(out, STYLE_BOLD);
    print_verdict(out, race);
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
    if (!race_is_proven(race)) race_print_doubt(out, race);
    if (!race->verdict.is_decided && race->line_length > 0) out_string(out, "Likely play:\n");
    line_print(out, race, telling_of(request));
    if (race->verdict.is_decided && race->line_length < race->verdict.turns)
        out_string(out, "The budget ran out before the rest of the line was found.\n");
}

static void add_race(Reply *reply, const Request *request, const Race *race,
                     const Caveats *caveats) {
    Json *json = &reply->json;
    Verdict verdict = race->verdict;
    Out text = {0};
    json_open_object(json, NULL);
    json_add_integer(json, "winner", verdict.is_decided ? verdict.winner + 1 : 0);
    if (verdict.is_decided) json_add_integer(json, "turn", verdict.turns);
    if (!verdict.is_decided) json_add_null(json, "turn");
    json_add_bool(json, "proven", race_is_proven(race));
    json_add_integer(json, "turns", race->horizon);
    json_add_integer(json, "turns_searched", verdict.turns);
    json_add_bool(json, "by_a_turn", race->is_by_a_turn);
    print_verdict(&text, race);
    json_add_written(json, "verdict", &text);
    line_add_json(json, race, telling_of(request));
    board_add_json(json, caveats->position);
    caveats_add_json(json, caveats);
    reply_add_warnings(reply);
    json_close(json);
    out_free_draft(&text, json->out);
}

static arb_status run_race(const Request *request, Reply *reply, Refusal *error) {
    int64_t turns = ARB_MAGIC_USUAL_RACE_TURNS;
    TRY(request_integer(request, &turns_option, 1, ARB_MAGIC_TURN_LIMIT, &turns, error));
    BoardInput input;
    Race race = {0};
    arb_status status = board_input_read(request, NOTHING_DECLARED, &input, error);
    if (status == ARB_OK)
        status = race_solve(&input.position, (uint32_t)turns, &request->search, &race, error);
    Caveats caveats = {&input.position, .counts_next_turn = race_goes_on(&race), .is_race = true};
    if (status == ARB_OK)
        status = doubts_find(&input.position, NOTHING_DECLARED, NULL, &caveats.doubts, error);
    if (status == ARB_OK && request->json) {
        add_race(reply, request, &race, &caveats);
    } else if (status == ARB_OK) {
        print_race(&reply->out, request, &race, &caveats);
    }
    doubts_free(&caveats.doubts);
    race_free(&race);
    board_input_free(&input);
    return status;
}

const Command magic_race_command = {
    .name = "race",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "find who wins the board as it stands, and on which turn",
    .details =
        "The players take turns to attack, with no new cards. Player 1 has the creatures of -a "
        "and goes first. The answer is the quickest forced win and its line of play, or that "
        "neither player has one in the turns that were searched.",
    .example = "magic race -a '3/3 flying' -a '2/2' -b '4/4' --life 9 --attacker-life 10",
    .options = (const Option *const[]){BOARD_OPTIONS, &turns_option, &no_tricks_option,
                                       &budget_option, NULL},
    .run = run_race,
};
