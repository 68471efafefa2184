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

/* With `owners`, in a line of several turns where roles and numbers change, it names each by its
 * owner. */
typedef struct {
    Out *out;
    const Position *cast;
    const char *const *owners;
} Teller;

static void print_party(const Teller *teller, Reference party) {
    const char *owner = teller->owners ? teller->owners[party.role] : NULL;
    if (!owner) {
        story_print_party(teller->out, teller->cast, party, 1);
    } else if (party.number) {
        out_format(teller->out, "%s ", owner);
        creature_print_label(teller->out, position_permanent(teller->cast, party));
    } else {
        out_bytes(teller->out, owner, strcmp(owner, "your") ? strcspn(owner, "'") : strlen("you"));
    }
}

static void print_source(const Teller *teller, const Play *play, const Ability *trick) {
    Out *out = teller->out;
    bool is_discarded = !trick->is_spell && trick->kind == ABILITY_OF_HAND;
    if (teller->owners) {
        print_party(teller, play->source);
        out_string(out, trick->is_spell ? " is cast"
                        : is_discarded  ? " is discarded"
                                        : " is activated");
        return;
    }
    out_format(out, "the %s %s ", role_player(play->source.role),
               trick->is_spell ? "casts"
               : is_discarded  ? "discards"
                               : "activates");
    if (play->source.number < FIRST_NONCREATURE) {
        print_party(teller, play->source);
    } else {
        creature_print_label(out, position_permanent(teller->cast, play->source));
    }
}

/* The step is left out only where the play before has just said it. */
static void print_play(const Teller *teller, const Play *play, const Ability *trick, bool follows,
                       uint32_t times) {
    Out *out = teller->out;
    const char *step = play_steps[play->step];
    if (play->responds && follows) {
        out_string(out, "In response, ");
    } else {
        out_format(out, "%c%s, %s", *step & ~0x20, step + 1, play->responds ? "in response, " : "");
    }
    print_source(teller, play, trick);
    for (uint32_t at = 0; at < play->target_count; at++) {
        out_string(out, at ? " and " : " on ");
        print_party(teller, play->targets[at]);
    }
    if (play->ability) out_format(out, ", ability %" PRIu32, play->ability);
    if (play->mode) out_format(out, ", mode %" PRIu32, play->mode);
    if (play->x >= 0) out_format(out, ", X=%" PRId32, play->x);
    if (play->payment.number) {
        out_format(out, ", %s ", payment_verb(trick));
        print_party(teller, play->payment);
    }
    if (times > 1) out_format(out, ", %" PRIu32 " times", times);
    out_char(out, '.');
}

static bool plays_match(const Play *one, const Play *other) {
    for (uint32_t at = 0; at < one->target_count; at++)
        if (!references_match(one->targets[at], other->targets[at])) return false;
    return one->step == other->step && one->responds == other->responds &&
           references_match(one->source, other->source) && one->ability == other->ability &&
           one->mode == other->mode && one->x == other->x &&
           one->target_count == other->target_count &&
           references_match(one->payment, other->payment);
}

/* Moves past the plays that repeat this one, and returns how many there are with it. */
static uint32_t take_repeats(const Position *position, const Result *result, size_t *at,
                             const Play *play) {
    uint32_t times = 1;
    Play next;
    for (size_t ahead = *at;
         result_next_play(position, result, &ahead, &next) && plays_match(play, &next); times++)
        *at = ahead;
    return times;
}

void plays_print(Out *out, const Position *position, const Result *result, PlayRange range) {
    Teller teller = {out, result_cast(position, result), range.owners};
    Play play;
    arb_magic_phase before = ARB_MAGIC_PHASE_END;
    size_t at = 0;
    for (const Event *event; (event = result_next_play(position, result, &at, &play));
         before = play.step) {
        if (play.step < range.first || play.step > range.last) continue;
        out_string(out, range.indent);
        print_play(&teller, &play, event->ability, play.step == before,
                   take_repeats(position, result, &at, &play));
        out_char(out, '\n');
    }
}

bool result_has_play_of(const Position *position, const Result *result, arb_magic_role role) {
    Play play;
    for (size_t at = 0; result_next_play(position, result, &at, &play);)
        if (play.source.role == role) return true;
    return false;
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
        print_play(&(Teller){&text, cast}, &play, event->ability, play.step == before, 1);
        json_add_written(json, "text", &text);
        add_play(json, cast, &play, event->ability);
        json_close(json);
    }
    if (before != ARB_MAGIC_PHASE_END) json_close(json);
    out_free_draft(&text, json->out);
}
