/* magic board: a board as Arbitro reads it. */
#include "commands/magic/board_input.h"
#include "magic/model/qualities.h"
#include "magic/notation/describe.h"
#include "magic/notation/hand.h"

#include <inttypes.h>

static void print_player(Out *out, const Player *player, const char *heading) {
    out_style(out, STYLE_BOLD);
    out_string(out, heading);
    out_style(out, STYLE_PLAIN);
    out_format(out, " life %" PRId64, player->life);
    if (player->poison) out_format(out, ", poison %" PRId64, player->poison);
    const char *joint = ", lands ";
    for (size_t kind = 0; kind < LAND_KIND_COUNT; kind++) {
        if (player->land_counts[kind] == 0) continue;
        out_string(out, joint);
        if (player->land_counts[kind] > 1) out_format(out, "%u ", player->land_counts[kind]);
        out_string(out, magic_kinds_of_land[kind].name);
        joint = ", ";
    }
    out_char(out, '\n');
    for (const Fact *fact = NULL; (fact = fact_given_after(player, fact));) {
        out_format(out, "  fact %" PRId64 " ", fact->value);
        out_untrusted(out, text_of(fact->name));
        out_char(out, '\n');
    }
}

/* How many creatures from `first` on can share its line. */
static size_t count_alike(const Position *position, arb_magic_role role, size_t first) {
    const Player *player = &position->players[role];
    const Permanent *one = &player->creatures[first], *other = one + 1;
    while (position->share_count + position->more_block_count == 0 &&
           other < player->creatures + player->creature_count && permanents_are_alike(one, other) &&
           one->blocks == other->blocks && one->name == other->name)
        other++;
    return (size_t)(other - one);
}

/* Its number, and what the notation leaves to the card or to the default. */
static void print_comment(Out *out, const Permanent *creature, size_t number, size_t copies) {
    out_style(out, STYLE_DIM);
    out_format(out, "  # %zu", number);
    if (copies > 1) out_format(out, "-%zu", number + copies - 1);
    out_format(out, ": worth %" PRId32, creature->worth);
    if (creature->name || creature->is_changed) {
        out_format(out, "; %" PRId64 "/%" PRId64, creature_power(creature),
                   creature_toughness(creature));
        creature_write_attributes(out, creature, DESCRIBE_KEYWORDS, " ");
    }
    if (permanent_has_unread_text(creature)) out_string(out, "; has text that was not read");
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}

static void print_creatures(Out *out, const Position *position, arb_magic_role role) {
    const Player *player = &position->players[role];
    for (size_t at = 0, share = 0, copies; at < player->creature_count; at += copies) {
        const Permanent *creature = &player->creatures[at];
        copies = count_alike(position, role, at);
        out_string(out, "  ");
        if (copies > 1) out_format(out, "%zux ", copies);
        creature_write(out, creature);
        attachments_write(out, position, (Reference){role, (uint32_t)at + 1});
        if (creature_is(creature, ARB_MAGIC_HOME)) out_string(out, ", home");
        if (creature->blocks) out_format(out, ", blocks %" PRIu32, creature->blocks);
        for (size_t more = 0; role == ARB_MAGIC_DEFENDING && more < position->more_block_count;
             more++)
            if (position->more_blocks[more].blocker == at + 1)
                out_format(out, ", blocks %" PRIu32, position->more_blocks[more].attacker);
        shares_write(out, position, role, at + 1, &share);
        print_comment(out, creature, at + 1, copies);
    }
}

static void print_hand(Out *out, const Player *player) {
    if (player->given_mana) {
        out_string(out, "  mana: ");
        out_untrusted(out, text_of(player->given_mana->text));
        out_char(out, '\n');
    }
    for (size_t at = 0; at < player->other_count; at++) {
        if (!creature_is(&player->others[at], STATE_IN_HAND)) continue;
        out_string(out, "  hand: ");
        hand_card_write(out, &player->others[at]);
        out_char(out, '\n');
    }
}

static void print_plays(Out *out, const Play *play) {
    for (; play; play = play->next) {
        if (play->repeats) continue;
        out_string(out, "play: ");
        out_untrusted(out, play->text);
        out_char(out, '\n');
    }
}

static void print_side(Out *out, const Position *position, arb_magic_role role) {
    const Player *player = &position->players[role];
    print_player(out, player, role == ARB_MAGIC_ATTACKING ? "Attackers:" : "Blockers:");
    if (role == ARB_MAGIC_ATTACKING && position->skips_opening)
        out_string(out, "  after triggers\n");
    if (role == ARB_MAGIC_ATTACKING && position->skips_beginning)
        out_string(out, "  after beginning of combat\n");
    print_creatures(out, position, role);
    for (uint32_t at = 0; at < player->other_count; at++) {
        if (!permanent_is_listed_apart(&player->others[at])) continue;
        out_string(out, "  ");
        creature_write(out, &player->others[at]);
        attachments_write(out, position, (Reference){role, FIRST_NONCREATURE + at});
        out_string(out, permanent_has_unread_text(&player->others[at])
                            ? "  # has text that was not read\n"
                            : "\n");
    }
    print_hand(out, player);
}

static void add_board(Reply *reply, const Caveats *caveats) {
    Json *json = &reply->json;
    json_open_object(json, NULL);
    json_open_object(json, "board");
    board_add_players_json(json, caveats->position);
    json_close(json);
    board_add_players_json(json, caveats->position);
    json_add_bool(json, "after_triggers", caveats->position->skips_opening);
    json_add_bool(json, "after_beginning", caveats->position->skips_beginning);
    if (caveats->position->plays) json_open_array(json, "given_plays");
    for (const Play *play = caveats->position->plays; play; play = play->next)
        if (!play->repeats) json_add_text(json, NULL, play->text);
    if (caveats->position->plays) json_close(json);
    caveats_add_json(json, caveats);
    reply_add_warnings(reply);
    json_close(json);
}

/* Nothing has triggered yet, so only static abilities can put the board itself in doubt. */
static arb_status run_board(const Request *request, Reply *reply, Refusal *error) {
    BoardInput input;
    arb_status status = board_input_read_to_show(request, &input, error);
    Caveats caveats = {&input.position, .is_past_a_limit = input.position.is_past_a_limit};
    if (status == ARB_OK)
        status =
            doubts_find(&input.position, ALL_DECLARED, &(Triggered){0}, &caveats.doubts, error);
    if (status == ARB_OK && request->json) {
        add_board(reply, &caveats);
    } else if (status == ARB_OK) {
        caveats_print(&reply->out, &caveats, "# ");
        print_side(&reply->out, &input.position, ARB_MAGIC_ATTACKING);
        print_side(&reply->out, &input.position, ARB_MAGIC_DEFENDING);
        print_plays(&reply->out, input.position.plays);
    }
    doubts_free(&caveats.doubts);
    board_input_free(&input);
    return status;
}

const Command magic_board_command = {
    .name = "board",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "show a board as Arbitro reads it, with each creature's number and worth",
    .details = "The answer is itself a board file. A board file has one permanent a line under the "
               "headings Attackers: and Blockers:, lines such as life 7, and # comments. A "
               "permanent is [Nx] [card name] [P/T] [attribute, ...] [with AURA OR EQUIPMENT].",
    .example = "magic board -a '2x Serra Angel' -b '2/4 reach, blocks 1' --life 7",
    .options = (const Option *const[]){BOARD_OPTIONS, &play_option, NULL},
    .run = run_board,
};
