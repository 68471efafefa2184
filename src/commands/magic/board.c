/* magic board: a board as Arbitro reads it. */
#include "commands/magic/board_input.h"
#include "magic/model/keywords.h"
#include "magic/model/qualities.h"
#include "magic/notation/describe.h"

#include <inttypes.h>

static void print_player(Out *out, const Player *player, const char *heading) {
    out_style(out, STYLE_BOLD);
    out_string(out, heading);
    out_style(out, STYLE_PLAIN);
    out_format(out, " life %" PRId64, player->life);
    if (player->poison) out_format(out, ", poison %" PRId64, player->poison);
    const char *joint = ", lands ";
    for (uint32_t land = 1; land <= LAST_LAND; land <<= 1) {
        if (!(player->lands & land)) continue;
        out_format(out, "%s%s", joint, land_name(land));
        joint = ", ";
    }
    out_char(out, '\n');
}

/* How many creatures from `first` on can share its line. */
static size_t count_alike(const Position *position, arb_magic_role role, size_t first) {
    const Player *player = &position->players[role];
    const Permanent *one = &player->creatures[first], *other = one + 1;
    while (position->share_count == 0 && other < player->creatures + player->creature_count &&
           creature_compare(one, other) == 0 && one->blocks == other->blocks &&
           one->name == other->name)
        other++;
    return (size_t)(other - one);
}

/* Its number, and what the notation leaves to the card or to the default. */
static void print_comment(Out *out, const Permanent *creature, size_t number, size_t copies) {
    out_style(out, STYLE_DIM);
    out_format(out, "  # %zu", number);
    if (copies > 1) out_format(out, "-%zu", number + copies - 1);
    out_format(out, ": worth %" PRId32, creature->worth);
    if (creature->name) {
        out_format(out, "; %" PRId64 "/%" PRId64, creature_power(creature),
                   creature_toughness(creature));
        creature_write_attributes(out, creature, DESCRIBE_KEYWORDS, " ");
    }
    if (creature_is_unmodelled(creature)) out_string(out, "; has text that is not modelled");
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}

static void print_creatures(Out *out, BoardInput *input, arb_magic_role role) {
    const Player *player = &input->position.players[role];
    for (size_t at = 0, share = 0, copies; at < player->creature_count; at += copies) {
        const Permanent *creature = &player->creatures[at];
        copies = count_alike(&input->position, role, at);
        out_string(out, "  ");
        if (copies > 1) out_format(out, "%zux ", copies);
        creature_write(out, creature, &input->cards.database);
        if (creature_is(creature, ARB_MAGIC_HOME)) out_string(out, ", home");
        if (creature->blocks) out_format(out, ", blocks %" PRIu32, creature->blocks);
        shares_write(out, &input->position, role, at + 1, &share);
        print_comment(out, creature, at + 1, copies);
    }
}

static arb_status run_board(const Request *request, Reply *reply, Refusal *error) {
    BoardInput input;
    arb_status status = board_input_read(request, &input, error);
    if (status == ARB_OK && request->json) {
        json_open_object(&reply->json, NULL);
        board_add_json_with_notation(&reply->json, &input.position, &input.cards.database);
        reply_add_warnings(reply);
        json_close(&reply->json);
    } else if (status == ARB_OK) {
        print_player(&reply->out, &input.position.players[ARB_MAGIC_ATTACKING], "Attackers:");
        print_creatures(&reply->out, &input, ARB_MAGIC_ATTACKING);
        print_player(&reply->out, &input.position.players[ARB_MAGIC_DEFENDING], "Blockers:");
        print_creatures(&reply->out, &input, ARB_MAGIC_DEFENDING);
    }
    board_input_free(&input);
    return status;
}

const Command magic_board_command = {
    .name = "board",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "show a board as Arbitro reads it, with each creature's number and worth",
    .details = "The answer is itself a board file. A board file has one creature a line under the "
               "headings Attackers: and Blockers:, lines such as life 7, and # comments. A "
               "creature is [Nx] [card name] [P/T] [attribute, ...].",
    .example = "magic board -a '2x Serra Angel' -b '2/4 reach, blocks 1' --life 7",
    .options = (const Option *const[]){BOARD_OPTIONS, NULL},
    .run = run_board,
};
