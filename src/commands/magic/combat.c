/* magic combat: the referee. */
#include "commands/magic/board_input.h"
#include "commands/magic/board_output.h"
#include "commands/magic/play_output.h"
#include "commands/magic/result_output.h"
#include "commands/magic/story.h"

static void print_combat(Out *out, const Caveats *caveats, const Result *result, bool explain) {
    const Position *position = caveats->position;
    caveats_print(out, caveats, "");
    plays_print(out, position, result, (PlayRange){IN_ANY_STEP, ""});
    result_print(out, position, result);
    if (!result->proven)
        out_string(out, position->tricks == TRICKS_BEST
                            ? "Not proven: better plays may exist.\n"
                            : "Not proven: a better division of the damage may exist.\n");
    if (!explain || result->event_count == 0) return;
    out_char(out, '\n');
    story_print(out, position, result);
}

static void add_combat(Reply *reply, const Caveats *caveats, const Result *result, bool explain) {
    const Position *position = caveats->position;
    Json *json = &reply->json;
    json_open_object(json, NULL);
    result_add_json(json, position, result);
    json_add_bool(json, "proven", result->proven);
    if (explain) story_add_json(json, position, result);
    board_add_json(json, position);
    caveats_add_json(json, caveats);
    reply_add_warnings(reply);
    json_close(json);
}

static arb_status run_combat(const Request *request, Reply *reply, Refusal *error) {
    AdviceOptions options = {0};
    TRY(keep_life_read(request, &options, error));
    BoardInput input;
    Result result = {0};
    arb_status status = board_input_read(request, ALL_DECLARED, &input, error);
    if (status == ARB_OK) {
        status =
            referee_combat(&input.position, options.keep_life, &request->search, &result, error);
        if (status != ARB_OK) refusal_add_doubt(&input.position, error);
    }
    Caveats caveats = {&input.position, .is_past_a_limit = result.is_past_a_limit};
    if (status == ARB_OK)
        status =
            doubts_find(&input.position, ALL_DECLARED, &result.triggered, &caveats.doubts, error);
    if (status == ARB_OK && request->json) {
        add_combat(reply, &caveats, &result, request->explain);
    } else if (status == ARB_OK) {
        print_combat(&reply->out, &caveats, &result, request->explain);
    }
    doubts_free(&caveats.doubts);
    result_free(&result);
    board_input_free(&input);
    return status;
}

const Command magic_combat_command = {
    .name = "combat",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "referee a combat, with the blocks as declared",
    .details = "A blocker says whom it blocks with \"blocks N\". Damage is divided as is best for "
               "the player who divides it, unless the creature says how, as in \"assigns 2 to 1, 3 "
               "to player\". An illegal attack, block or division is refused. --explain tells the "
               "combat step by step. Tricks are played as --play says or, given hands or mana, as "
               "is best.",
    .example = "magic combat -a '5/5 trample' -b '2/2 blocks 1' -b '1/1 deathtouch, blocks 1'",
    .options = (const Option *const[]){BOARD_OPTIONS, &play_option, &no_tricks_option,
                                       &keep_life_option, &budget_option, NULL},
    .run = run_combat,
};
