/* magic attack: the best attack against the best blocks. */
#include "commands/magic/advice_output.h"
#include "commands/magic/ahead_output.h"
#include "commands/magic/board_input.h"
#include "magic/search/race/ahead.h"

static const char *lack_of_safety(const Position *position, const Advice *advice) {
    if (!advice->proven) return "No safe choice was found. ";
    if (player_capabilities(&position->players[ARB_MAGIC_ATTACKING]) & CAN_REQUIRE_ATTACKING)
        return "No legal choice is safe. ";
    return "No choice is safe, not even staying home. ";
}

static arb_status write_reason(Out *out, const Position *position, const AdviceOptions *options,
                               const Advice *advice, Refusal *error) {
    (void)error;
    const Choice *best = advice->choices;
    bool safe = best->swing == ARB_MAGIC_SWING_NONE || best->swing == ARB_MAGIC_SWING_SAFE;
    if (options->safe && !safe) out_string(out, lack_of_safety(position, advice));
    if (best->result.score.lethal && !choice_has_attack(position, best)) {
        out_string(out, "The plays are lethal with no attack.");
    } else if (best->result.score.lethal) {
        out_string(out, advice->proven ? "It is lethal, however it is blocked."
                                       : "No block was found that survives it.");
    } else if (!choice_has_attack(position, best)) {
        out_format(out, "No %sattack %s anything against the best blocks.",
                   options->safe && safe ? "safe " : "",
                   advice->proven ? "gains" : "was found that gains");
    } else {
        out_string(out, "Against the best blocks it ");
        advice_print_trade(out, position, &best->result, ARB_MAGIC_ATTACKING);
        out_string(out, advice->proven ? "; no attack is lethal." : ".");
    }
    if (choice_attacker_count(position, best) > 0 &&
        player_has_vehicle(&position->players[ARB_MAGIC_DEFENDING]))
        out_string(out,
                   " That is if the defender crews no other Vehicle than those marked \"crewed\".");
    return ARB_OK;
}

static arb_status run_attack(const Request *request, Reply *reply, Refusal *error) {
    return advice_run(&(Adviser){advise_attack, write_reason, true}, request, reply, error);
}

const Command magic_attack_command = {
    .name = "attack",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "find the best attack against the best blocks",
    .details =
        "With --ahead it plays to win the game: it takes a forced win, avoids a forced loss, and "
        "otherwise goes by an estimate. Without, the best attack is lethal if any is, then wins "
        "the most material, and then the most "
        "life. It also says whether the opponent's attack next turn would be lethal; there "
        "--keep-life is the attacking player's. A creature marked \"home\" stays back, and a "
        "band goes whole or not at all.",
    .example = "magic attack -a '3/3 flying' -a '4/4' -b '5/5' -b '2/2' --attacker-life 6 --ahead",
    .options = (const Option *const[]){BOARD_OPTIONS, &ahead_option, &turns_ahead_option,
                                       &what_if_option, &no_tricks_option, &safe_option,
                                       &keep_life_option, &next_option, &budget_option, NULL},
    .run = run_attack,
};
