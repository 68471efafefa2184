#include "commands/magic/play_output.h"

#include "commands/magic/board_output.h"
#include "commands/magic/story.h"
#include "magic/notation/plays.h"

#include <inttypes.h>

static const char *payment_verb(const Ability *trick) {
    const Action *action = trick->cost->actions;
    while (action && action->kind != ACT_CHOOSE) action = action->next;
    ActionKind kind = action ? action->body->kind : ACT_SACRIFICE;
    return kind == ACT_TAP      ? "tapping"
           : kind == ACT_EXILE  ? "exiling"
           : kind == ACT_BOUNCE ? "returning"
                                : "sacrificing";
}

static void print_source(Out *out, const Position *cast, const Play *play, const Ability *trick) {
    out_string(out, trick->is_spell                  ? " casts "
                    : trick->kind == ABILITY_OF_HAND ? " discards "
                                                     : " activates ");
    if (play->source.number < FIRST_NONCREATURE) {
        story_print_party(out, cast, play->source, 1);
    } else {
        creature_print_label(out, position_permanent(cast, play->source));
    }
}

/* The step is left out only where the play before has just said it. */
static void print_play(Out *out, const Position *cast, const Play *play, const Ability *trick,
                       bool follows) {
    const char *step = play_steps[play->step];
    if (play->responds && follows) {
        out_string(out, "In response");
    } else {
        out_format(out, "%c%s%s", *step & ~0x20, step + 1, play->responds ? ", in response" : "");
    }
    out_format(out, ", the %s", role_player(play->source.role));
    print_source(out, cast, play, trick);
    for (uint32_t at = 0; at < play->target_count; at++) {
        out_string(out, at ? " and " : " on ");
        story_print_party(out, cast, play->targets[at], 1);
    }
    if (play->ability) out_format(out, ", ability %" PRIu32, play->ability);
    if (play->mode) out_format(out, ", mode %" PRIu32, play->mode);
    if (play->x >= 0) out_format(out, ", X=%" PRId32, play->x);
    if (play->payment.number) {
        out_format(out, ", %s ", payment_verb(trick));
        story_print_party(out, cast, play->payment, 1);
    }
    out_char(out, '.');
}

void plays_print(Out *out, const Position *position, const Result *result, arb_magic_phase first,
                 arb_magic_phase last, const char *indent) {
    Play play;
    arb_magic_phase before = ARB_MAGIC_PHASE_END;
    size_t at = 0;
    for (const Event *event; (event = result_next_play(position, result, &at, &play));
         before = play.step) {
        if (play.step < first || play.step > last) continue;
        out_string(out, indent);
        print_play(out, result_cast(position, result), &play, event->ability, play.step == before);
        out_char(out, '\n');
    }
}

static void add_party(Json *json, const char *key, const Position *cast, Reference party) {
    json_open_object(json, key);
    json_add_string(json, "side", role_player(party.role));
    if (party.number && party.number < FIRST_NONCREATURE)
        json_add_integer(json, "creature", party.number);
    if (party.number && position_permanent(cast, party)->name)
        json_add_string(json, "name", position_permanent(cast, party)->name);
    json_close(json);
}

static void add_play(Json *json, const Position *cast, const Play *play, const Ability *trick) {
    json_add_string(json, "kind", trick->is_spell ? "cast" : "activate");
    json_add_string(json, "step", play_steps[play->step]);
    json_add_bool(json, "responds", play->responds);
    add_party(json, "source", cast, play->source);
    json_open_array(json, "targets");
    for (uint32_t at = 0; at < play->target_count; at++)
        add_party(json, NULL, cast, play->targets[at]);
    json_close(json);
    if (play->ability) json_add_integer(json, "ability", play->ability);
    if (play->mode) json_add_integer(json, "mode", play->mode);
    if (play->x >= 0) json_add_integer(json, "x", play->x);
    if (play->payment.number) add_party(json, "payment", cast, play->payment);
}

void plays_add_json(Json *json, const Position *position, const Result *result) {
    const Position *cast = result_cast(position, result);
    Out text = {0};
    Play play;
    arb_magic_phase before = ARB_MAGIC_PHASE_END;
    size_t at = 0;
    for (const Event *event; (event = result_next_play(position, result, &at, &play));
         before = play.step) {
        if (before == ARB_MAGIC_PHASE_END) json_open_array(json, "plays");
        json_open_object(json, NULL);
        print_play(&text, cast, &play, event->ability, play.step == before);
        json_add_written(json, "text", &text);
        add_play(json, cast, &play, event->ability);
        json_close(json);
    }
    if (before != ARB_MAGIC_PHASE_END) json_close(json);
    out_free_draft(&text, json->out);
}
