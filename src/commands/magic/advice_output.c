#include "commands/magic/advice_output.h"

#include "commands/magic/ahead_output.h"
#include "commands/magic/board_input.h"
#include "commands/magic/board_output.h"
#include "commands/magic/play_output.h"
#include "commands/magic/story.h"
#include "commands/magic/what_if_output.h"
#include "magic/search/race/race.h"

#include <inttypes.h>

const Option next_option = {
    .name = "next", .value = "N", .help = "also give the N next-best choices"};
const Option safe_option = {.name = "safe",
                            .help = "only attacks after which the swing back is not lethal"};

/* An answer, ready for either printer. */
typedef struct {
    const Position *position;
    AdviceOptions options;
    Advice advice;
    WhatIf what_if;
    Caveats caveats;
    Out reason;
    bool attacks, explain;
} Answer;

static arb_magic_role player_of(const Answer *answer) {
    return answer->attacks ? ARB_MAGIC_ATTACKING : ARB_MAGIC_DEFENDING;
}

static void print_losses(Out *out, Losses losses) {
    if (losses.count == 0) {
        out_string(out, "nothing");
    } else {
        out_format(out, "%" PRId64 " creature%s worth %" PRId64, losses.count, plural(losses.count),
                   losses.worth);
    }
}

void advice_print_trade(Out *out, const Position *position, const Result *result,
                        arb_magic_role role) {
    out_string(out, "kills ");
    print_losses(out, result_losses(position, result, role_other(role)));
    out_string(out, " and loses ");
    print_losses(out, result_losses(position, result, role));
}

static void print_play(Out *out, const Answer *answer, const Choice *choice) {
    const Position *position = answer->position;
    const Result *result = &choice->result;
    if (!answer->attacks) plays_print(out, position, result, (PlayRange){BEFORE_BLOCKS, ""});
    out_style(out, STYLE_BOLD);
    if (answer->attacks) {
        choice_print_attackers(out, position, choice);
        out_style(out, STYLE_PLAIN);
        story_print_opening(out, position, &choice->result);
        if (!choice_has_attack(position, choice)) {
            plays_print(out, position, result, (PlayRange){IN_ANY_STEP, ""});
            return;
        }
        plays_print(out, position, result, (PlayRange){BEFORE_BLOCKS, ""});
        out_string(out, choice_blocker_count(position, choice) ? "The best blocks against it:\n"
                                                               : "It goes unblocked.\n");
    } else if (!choice_blocker_count(position, choice)) {
        out_string(out, "Do not block.\n");
    }
    story_print_blocks(out, position, &choice->result, answer->attacks ? "  " : "");
    out_style(out, STYLE_PLAIN);
    if (!answer->attacks) story_print_opening(out, position, result);
    plays_print(out, position, result, (PlayRange){AFTER_BLOCKS, ""});
}

static void print_crews(Out *out, const Position *position) {
    bool theirs = player_has_vehicle(&position->players[ARB_MAGIC_DEFENDING]);
    if (theirs) out_string(out, ", taking it that the opponent can crew its Vehicles at no cost");
    if (player_has_vehicle(&position->players[ARB_MAGIC_ATTACKING]))
        out_format(out, ", %s that no Vehicle of yours blocks", theirs ? "and" : "taking it");
}

static void print_creature(Out *out, const Position *position, arb_magic_role role, size_t number) {
    if (number <= position->players[role].creature_count) {
        story_print_creatures(out, position, role, number, 1);
    } else {
        out_format(out, "%s %zu (a new token)", role_noun(role), number);
    }
}

static void print_racing_blocks(Out *out, const Position *position, const Choice *racing) {
    const char *joint = " if the opponent blocks otherwise: ";
    size_t count = position->players[ARB_MAGIC_DEFENDING].creature_count;
    for (size_t at = 0; at < count + racing->more_block_count; at++) {
        MoreBlock block = at < count ? (MoreBlock){(uint32_t)at + 1, racing->blocks[at]}
                                     : racing->more_blocks[at - count];
        if (!block.attacker) continue;
        out_string(out, joint);
        print_creature(out, position, ARB_MAGIC_DEFENDING, block.blocker);
        out_string(out, " on ");
        print_creature(out, position, ARB_MAGIC_ATTACKING, block.attacker);
        joint = ", ";
    }
}

static void print_care(Out *out, const Position *position, const Choice *choice) {
    const char *joint = "; against these blocks, kill ";
    out_string(out, ", so long as you divide damage to prevent it");
    for (size_t at = 0;
         choice_is_careful(choice) && at < position->players[ARB_MAGIC_DEFENDING].creature_count;
         at++) {
        if (choice->careful.creatures[ARB_MAGIC_DEFENDING][at].fate == ARB_MAGIC_SURVIVES) continue;
        out_string(out, joint);
        story_print_creatures(out, position, ARB_MAGIC_DEFENDING, at + 1, 1);
        joint = " and ";
    }
    if (choice_is_careful(choice)) out_string(out, ", and not as above");
}

static void print_swing(Out *out, const Answer *answer, const Choice *choice) {
    bool unknown = choice->swing == ARB_MAGIC_SWING_UNKNOWN;
    if (unknown && !choice->safe_as_blocked) {
        out_string(out, "The budget ran out before the swing back could be judged.");
        return;
    }
    bool safe = choice->swing == ARB_MAGIC_SWING_SAFE || unknown;
    out_string(out, "The swing back next turn ");
    if (answer->options.keep_life > 1) {
        out_format(out, "%s take you below %" PRId32 " life", safe ? "cannot" : "can",
                   answer->options.keep_life);
    } else {
        out_string(out, safe ? "is not lethal" : "is lethal");
    }
    if (choice->swing == ARB_MAGIC_SWING_LETHAL_UNBLOCKED)
        out_string(out, " if the opponent does not block");
    if (choice->racing) print_racing_blocks(out, answer->position, choice->racing);
    if (safe && choice->needs_care) print_care(out, answer->position, choice);
    if (!safe) print_crews(out, answer->position);
    if (!safe && choice->divisions_untried)
        out_string(out,
                   ", unless another division of damage prevents it: there were too many to try");
    out_string(out, unknown
                        ? ", but that is after the best blocks: there were too many others to try."
                        : ".");
    caveats_print_next_turn(out, &answer->caveats);
}

static void print_swing_line(Out *out, const Answer *answer, const Choice *choice) {
    arb_magic_swing swing = choice->swing;
    if (swing == ARB_MAGIC_SWING_NONE || choice->prospects.is_known) return;
    out_style(out, swing == ARB_MAGIC_SWING_SAFE ? STYLE_PLAIN : STYLE_RED);
    print_swing(out, answer, choice);
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}

static void print_doubt(Out *out, const Answer *answer) {
    out_style(out, STYLE_YELLOW);
    out_string(
        out,
        answer->advice.crews_in_doubt
            ? "Not proven: crews are not modelled, so an attack that was passed over may be safe. "
            : "Not proven: the search ran out of budget or of room. ");
    if (answer->advice.bound.lethal && answer->attacks) {
        out_string(out, "It has not ruled out a lethal attack.");
    } else if (score_ends_attacker(answer->advice.bound)) {
        out_string(out, answer->attacks ? "No attack keeps the attacker alive."
                                        : "Better blocks may exist.");
    } else {
        out_string(out, answer->attacks ? "No attack scores above " : "No blocks score below ");
        score_print(out, answer->advice.bound);
        out_char(out, '.');
    }
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}

static bool has_plays(const Position *position, const Result *result) {
    return result_has_play_of(position, result, ARB_MAGIC_ATTACKING) ||
           result_has_play_of(position, result, ARB_MAGIC_DEFENDING);
}

static void print_answer(Out *out, const Answer *answer) {
    const Advice *advice = &answer->advice;
    const Choice *best = advice->choices;
    caveats_print(out, &answer->caveats, "");
    print_play(out, answer, best);
    out_bytes(out, answer->reason.bytes, answer->reason.size);
    out_char(out, '\n');
    if (choice_has_attack(answer->position, best) || has_plays(answer->position, &best->result))
        result_print(out, answer->position, &best->result);
    print_swing_line(out, answer, best);
    if (answer->options.ahead) ahead_print_rest(out, advice, player_of(answer));
    if (!advice->proven && !answer->options.ahead) print_doubt(out, answer);
    if (answer->explain && best->result.event_count > 0) {
        out_char(out, '\n');
        story_print(out, answer->position, &best->result);
    }
    for (size_t at = 1; at < advice->count; at++) {
        out_format(out, "\nChoice %zu: ", at + 1);
        if (advice->choices[at].prospects.is_known) {
            prospects_print(out, advice->choices[at].prospects, player_of(answer));
        } else {
            score_print(out, advice->choices[at].result.score);
        }
        out_char(out, '\n');
        print_play(out, answer, &advice->choices[at]);
        print_swing_line(out, answer, &advice->choices[at]);
    }
    if (advice->proven && advice->count <= answer->options.next)
        out_string(out, "\nNo other choice is worth listing.\n");
    what_if_print(out, &answer->what_if, player_of(answer));
}

static void add_swing(Json *json, const Answer *answer, const Choice *choice) {
    arb_magic_swing swing = choice->swing;
    if (swing == ARB_MAGIC_SWING_NONE) {
        json_add_null(json, "swing_back");
        return;
    }
    json_open_object(json, "swing_back");
    if (swing == ARB_MAGIC_SWING_UNKNOWN) {
        json_add_null(json, "lethal");
    } else {
        json_add_bool(json, "lethal", swing != ARB_MAGIC_SWING_SAFE);
    }
    json_add_bool(json, "only_unblocked", swing == ARB_MAGIC_SWING_LETHAL_UNBLOCKED);
    if (choice->racing) choice_add_blocks_json(json, answer->position, choice->racing);
    json_add_bool(json, "proven",
                  choice_swing_is_proven(answer->position, choice) &&
                      !caveats_have_next_turn(&answer->caveats));
    json_add_bool(json, "needs_care", swing == ARB_MAGIC_SWING_SAFE && choice->needs_care);
    Out text = {0};
    print_swing(&text, answer, choice);
    json_add_text(json, "text", out_contents(&text));
    out_free_draft(&text, json->out);
    json_close(json);
}

static void add_choice(Json *json, const Answer *answer, const Choice *choice) {
    const Position *position = answer->position;
    choice_add_json(json, position, choice);
    if (answer->attacks) add_swing(json, answer, choice);
    if (choice->prospects.is_known) prospects_add_json(json, choice->prospects, player_of(answer));
    if (answer->explain) story_add_json(json, position, &choice->result);
}

static void add_answer(Reply *reply, const Answer *answer) {
    Json *json = &reply->json;
    const Advice *advice = &answer->advice;
    json_open_object(json, NULL);
    add_choice(json, answer, advice->choices);
    json_add_bool(json, "proven", advice->proven);
    score_add_json(json, "bound", advice->bound);
    json_add_text(json, "reason", out_contents(&answer->reason));
    if (answer->options.ahead) ahead_add_json(json, advice, player_of(answer), answer->explain);
    what_if_add_json(json, &answer->what_if, player_of(answer), answer->explain);
    json_open_array(json, "next");
    for (size_t at = 1; at < advice->count; at++) {
        json_open_object(json, NULL);
        add_choice(json, answer, &advice->choices[at]);
        json_close(json);
    }
    json_close(json);
    /* The count differs with the threads, and the rest of a proven answer does not. */
    if (!advice->proven) json_add_integer(json, "nodes", (int64_t)advice->nodes);
    board_add_json(json, answer->position);
    caveats_add_json(json, &answer->caveats);
    reply_add_warnings(reply);
    json_close(json);
}

static arb_status find_caveats(Answer *answer, Refusal *error) {
    const Choice *best = answer->advice.choices;
    bool looks_further = race_goes_on(&answer->advice.race);
    answer->caveats = (Caveats){
        answer->position,
        .counts_next_turn = (answer->options.safe || looks_further) && !best->result.score.lethal,
        .is_race = looks_further, .is_past_a_limit = best->result.is_past_a_limit};
    return doubts_find(answer->position,
                       answer->attacks || looks_further ? NOTHING_DECLARED : ATTACKERS_DECLARED,
                       NULL, &answer->caveats.doubts, error);
}

static arb_status give_reason(const Adviser *adviser, const Request *request, Answer *answer,
                              Refusal *error) {
    const Advice *advice = &answer->advice;
    if (advice->choices->prospects.is_known) {
        ahead_write_reason(&answer->reason, answer->position, advice, player_of(answer));
        return ARB_OK;
    }
    TRY(adviser->write_reason(&answer->reason, answer->position, &answer->options, advice, error));
    if (answer->options.ahead || answer->caveats.doubts.count > 0) return ARB_OK;
    return warn_of_blunder(request, answer->position, advice->choices, player_of(answer), error);
}

arb_status advice_run(const Adviser *adviser, const Request *request, Reply *reply,
                      Refusal *error) {
    int64_t next = 0;
    TRY(request_integer(request, &next_option, 0, ARB_MAGIC_CHOICE_LIMIT, &next, error));
    BoardInput input;
    Answer answer = {
        .position = &input.position,
        .options = {.next = (uint32_t)next, .safe = request_has(request, &safe_option)},
        .attacks = adviser->attacks,
        .explain = request->explain};
    TRY(keep_life_read(request, &answer.options, error));
    TRY(ahead_read(request, &answer.options, error));
    arb_status status = board_input_read(
        request, adviser->attacks ? NOTHING_DECLARED : ATTACKERS_DECLARED, &input, error);
    if (status == ARB_OK) {
        status = adviser->solve(&input.position, &answer.options, &request->search, &answer.advice,
                                error);
        if (status != ARB_OK) refusal_add_doubt(&input.position, error);
    }
    if (status == ARB_OK) status = find_caveats(&answer, error);
    if (status == ARB_OK) status = give_reason(adviser, request, &answer, error);
    if (status == ARB_OK)
        status = what_if_find(&input.position, player_of(&answer), answer.advice.choices,
                              &answer.options, &request->search, &answer.what_if, error);
    if (status == ARB_OK && request->json) {
        add_answer(reply, &answer);
    } else if (status == ARB_OK) {
        print_answer(&reply->out, &answer);
    }
    out_free_draft(&answer.reason, &reply->out);
    doubts_free(&answer.caveats.doubts);
    what_if_free(&answer.what_if);
    advice_free(&answer.advice);
    board_input_free(&input);
    return status;
}
