/* magic block: the best blocks. */
#include "commands/magic/advice_output.h"
#include "commands/magic/ahead_output.h"
#include "commands/magic/board_input.h"
#include "commands/magic/play_output.h"
#include "magic/search/race/ahead.h"

#include <inttypes.h>

static void write_loss(Out *out, const Position *position, const AdviceOptions *options,
                       const Advice *advice) {
    const Result *result = &advice->choices->result;
    bool kept = result->loss == ARB_MAGIC_LOSS_BY_KEEP_LIFE;
    out_string(out, advice->proven ? "No block " : "No block that was found ");
    if (kept) {
        out_format(out, "keeps %" PRId64 " life",
                   least_of(options->keep_life, position->players[ARB_MAGIC_DEFENDING].life));
    } else {
        out_string(out, "survives");
    }
    if (advice->certain_loss == ARB_MAGIC_LOSS_BY_COMMANDER) {
        out_string(out, ": a commander's damage always reaches 21.");
    } else if (advice->certain_loss != ARB_MAGIC_NO_LOSS) {
        out_format(out, ": at least %" PRId64 "%s gets through.", advice->certain_amount,
                   advice->certain_loss == ARB_MAGIC_LOSS_BY_POISON ? " poison" : "");
    } else {
        out_string(out, advice->proven && position_is_plain(position)
                            ? ": stopping one way to lose leaves another open."
                            : ".");
    }
}

/* Ends the sentence with what would come of no blocks at all. */
static arb_status write_alternative(Out *out, const Position *position, const Choice *best,
                                    Refusal *error) {
    Result result;
    arb_status status = choice_play_unblocked(best, position, &result, error);
    if (status == ARB_ILLEGAL) {
        out_string(out, "; not blocking is against the rules.");
        status = ARB_OK;
    } else if (result.score.lethal) {
        out_string(out, "; not blocking would lose the game.");
    } else {
        out_format(out, "; not blocking would leave %" PRId64 " life",
                   result.life[ARB_MAGIC_DEFENDING]);
        if (result.poison > 0) out_format(out, " and %" PRId64 " poison", result.poison);
        out_char(out, '.');
    }
    result_free(&result);

    return status;
}

static arb_status write_reason(Out *out, const Position *position, const AdviceOptions *options,
                               const Advice *advice, Refusal *error) {
    const Choice *best = advice->choices;
    if (best->result.score.lethal) {
        write_loss(out, position, options, advice);
        return ARB_OK;
    }
    if (!choice_blocker_count(position, best)) {
        bool has_plays = result_has_play_of(position, &best->result, ARB_MAGIC_DEFENDING);
        out_format(out, "%s attack is not lethal, and no %s.",
                   has_plays ? "With those plays the" : "The",
                   advice->proven ? "legal block does better" : "better block was found");
        return ARB_OK;
    }
    out_string(out, "This ");
    advice_print_trade(out, position, &best->result, ARB_MAGIC_DEFENDING);
    return write_alternative(out, position, best, error);
}

static arb_status run_block(const Request *request, Reply *reply, Refusal *error) {
    return advice_run(&(Adviser){advise_blocks, write_reason, false}, request, reply, error);
}

const Command magic_block_command = {
    .name = "block",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "find the best blocks",
    .details =
        "With --ahead it plays to win the game: it takes a forced win, avoids a forced loss, and "
        "otherwise goes by an estimate. Without, the best blocks survive if any do, then win the "
        "most material, and then save the "
        "most life, against an attacker who divides damage as is best. Material goes by each "
        "creature's worth, which \"worth N\" sets. Blocks already on the board are ignored.",
    .example =
        "magic block -a '5/5 trample' -a '3/3' -b '2/3' -b '1/1 deathtouch' --life 6 --ahead",
    .options = (const Option *const[]){BOARD_OPTIONS, &ahead_option, &turns_ahead_option,
                                       &what_if_option, &no_tricks_option, &keep_life_option,
                                       &next_option, &budget_option, NULL},
    .run = run_block,
};
