#include "commands/magic/what_if_output.h"

#include "commands/magic/board_output.h"
#include "commands/magic/doubt_output.h"
#include "commands/magic/play_output.h"
#include "commands/magic/result_output.h"
#include "commands/magic/story.h"

#include <inttypes.h>

static Caveats caveats_of(const Supposition *item, arb_magic_role player, Out *out) {
    Caveats caveats = {&item->position, .is_past_a_limit = item->kept.result.is_past_a_limit};
    if (doubts_find(&item->position,
                    player == ARB_MAGIC_ATTACKING ? NOTHING_DECLARED : ATTACKERS_DECLARED, NULL,
                    &caveats.doubts, NULL) != ARB_OK)
        out->status = ARB_LIMIT;
    return caveats;
}

static void print_choice(Out *out, const Position *position, const Choice *choice,
                         arb_magic_role player) {
    if (player == ARB_MAGIC_ATTACKING) {
        out_string(out, "    ");
        choice_print_attackers(out, position, choice);
    } else if (choice_blocker_count(position, choice) == 0) {
        out_string(out, "    Do not block.\n");
    } else {
        story_print_blocks(out, position, &choice->result, "    ");
    }
}

static void print_verdict(Out *out, const Supposition *item, arb_magic_role player,
                          bool is_reliable) {
    Score score = item->kept.result.score;
    creature_print_label(out, position_permanent(&item->position, item->card));
    out_string(out, item->ruins   ? " ruins it"
                    : is_reliable ? " does not ruin it"
                                  : " is not known to be safe");
    if (item->losing_turn) {
        out_format(out, ": you then lose by force on turn %" PRIu32 ".", item->losing_turn);
        return;
    }
    if (score.lethal && player == ARB_MAGIC_DEFENDING) {
        out_string(out, ": the attack is then lethal");
    } else {
        out_string(out, ". The attacker scores ");
        score_print(out, score);
    }
    out_string(out, item->proven ? "." : ", as far as was searched.");
}

static void print_item(Out *out, const Supposition *item, arb_magic_role player) {
    Caveats caveats = caveats_of(item, player, out);
    out_style(out, item->ruins ? STYLE_RED : STYLE_PLAIN);
    print_verdict(out, item, player, caveats_count(&caveats) == 0);
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
    caveats_print(out, &caveats, "  ");
    doubts_free(&caveats.doubts);
    plays_print(out, &item->position, &item->kept.result, (PlayRange){IN_ANY_STEP, "  "});
    if (item->ruins && !item->losing_turn &&
        !result_has_play_of(&item->position, &item->kept.result, role_other(player)))
        out_string(out, "  It is never cast: the threat of it is enough.\n");
    if (!item->can_do_better) {
        if (item->ruins && item->proven)
            out_format(out, "  Nothing %s.\n",
                       item->losing_turn ? "avoids that" : "does better against it in this combat");
        return;
    }
    out_string(out, item->losing_turn ? "  The best against it" : "  The best against it gives ");
    if (!item->losing_turn) score_print(out, item->best.choices->result.score);
    out_string(out, ":\n");
    print_choice(out, &item->position, item->best.choices, player);
}

void what_if_print(Out *out, const WhatIf *what_if, arb_magic_role player) {
    if (what_if->count == 0) return;
    out_format(out, "\nWhat if the %s has %s?\n", role_player(role_other(player)),
               what_if->count > 1 ? "one of these" : "this");
    for (size_t at = 0; at < what_if->count; at++) print_item(out, &what_if->items[at], player);
    if (!what_if->safest.attacks || what_if->count == 1) return;
    if (what_if->safest.result.score.lethal) {
        out_string(out, what_if->proven ? "No blocks survive every one of them.\n"
                                        : "No blocks were found that survive every one of them.\n");
        return;
    }
    out_format(out, "The safest %sagainst them all gives at worst ",
               what_if->proven ? "" : "that was found ");
    score_print(out, what_if->safest.result.score);
    out_string(out, ":\n");
    print_choice(out, &what_if->items[what_if->worst].position, &what_if->safest, player);
}

static void add_choice(Json *json, const char *key, const Position *position, const Choice *choice,
                       bool explain) {
    json_open_object(json, key);
    choice_add_json(json, position, choice);
    if (explain) story_add_json(json, position, &choice->result);
    json_close(json);
}

void what_if_add_json(Json *json, const WhatIf *what_if, arb_magic_role player, bool explain) {
    if (what_if->count == 0) return;
    json_open_object(json, "what_if");
    json_open_array(json, "cards");
    for (const Supposition *item = what_if->items; item < what_if->items + what_if->count; item++) {
        Caveats caveats = caveats_of(item, player, json->out);
        json_open_object(json, NULL);
        json_add_string(json, "card", position_permanent(&item->position, item->card)->name);
        json_add_bool(json, "ruins", item->ruins);
        json_add_bool(json, "can_do_better", item->can_do_better);
        if (item->losing_turn) json_add_integer(json, "losing_turn", item->losing_turn);
        json_add_bool(json, "proven", item->proven);
        add_choice(json, "kept", &item->position, &item->kept, explain);
        add_choice(json, "best", &item->position, item->best.choices, explain);
        caveats_add_json(json, &caveats);
        json_close(json);
        doubts_free(&caveats.doubts);
    }
    json_close(json);
    if (what_if->safest.attacks) {
        add_choice(json, "safest", &what_if->items[what_if->worst].position, &what_if->safest,
                   explain);
        json_add_bool(json, "safest_proven", what_if->proven);
    }
    json_close(json);
}
