#include "commands/magic/story.h"

#include "commands/magic/board_output.h"

typedef arb_magic_event Event;

/* In a sentence C is the creature, T the target and N the amount, each after a %. The text in
 * {one|many} follows the number of creatures. */
static const struct {
    const char *name, *rule, *sentence;
} tellings[] = {
    [ARB_MAGIC_EVENT_ATTACKS] = {"attacks", "508.1", "%C attack{s|}"},
    [ARB_MAGIC_EVENT_BLOCKS] = {"blocks", "509.1a", "%C block{s|} %T"},
    [ARB_MAGIC_EVENT_EXALTED] = {"exalted", "702.83a",
                                 "%C attacks alone, and exalted gives it +%N/+%N"},
    [ARB_MAGIC_EVENT_BATTLE_CRY] = {"battle cry", "702.91a", "%C get{s|} +%N/+0 from battle cry"},
    [ARB_MAGIC_EVENT_BUSHIDO] = {"bushido", "702.45a", "%C get{s|} +%N/+%N from bushido"},
    [ARB_MAGIC_EVENT_RAMPAGE] = {"rampage", "702.23a", "%C get{s|} +%N/+%N from rampage"},
    [ARB_MAGIC_EVENT_FLANKING] = {"flanking", "702.25a", "%C get{s|} %N/%N from flanking"},
    [ARB_MAGIC_EVENT_AFFLICT] =
        {"afflict", "702.130a",
         "%C {is|are} blocked, and afflict costs the defender %N life{| each}"},
    [ARB_MAGIC_EVENT_DAMAGE] = {"damage", "510.2", "%C {deals|each deal} %N damage to %T"},
    [ARB_MAGIC_EVENT_WITHER] = {"wither", "120.3d",
                                "%C {deals|each deal} %N damage to %T, as -1/-1 counters"},
    [ARB_MAGIC_EVENT_TRAMPLE] = {"trample", "702.19b",
                                 "%C {tramples|each trample} over for %N damage to %T"},
    [ARB_MAGIC_EVENT_INFECT] = {"infect", "702.90b",
                                "%C {deals|each deal} %N damage to %T, as poison counters"},
    [ARB_MAGIC_EVENT_PROTECTION] = {"protection", "702.16e",
                                    "protection prevents %N damage from {|each of }%C to %T"},
    [ARB_MAGIC_EVENT_ABSORB] = {"absorb", "702.64a",
                                "absorb prevents %N damage from {|each of }%C to %T"},
    [ARB_MAGIC_EVENT_SHIELD] = {"shield", "122.1c",
                                "a shield counter prevents %N damage from {|each of }%C to %T"},
    [ARB_MAGIC_EVENT_NO_BLOCKER_LEFT] =
        {"no blocker left", "510.1c", "%C {is|are} still blocked, with no blocker left to damage"},
    [ARB_MAGIC_EVENT_SHIELD_SPENT] = {"shield spent", "122.1c",
                                      "%C {loses|each lose} a shield counter"},
    [ARB_MAGIC_EVENT_LIFELINK] =
        {"lifelink", "702.15b", "%C {gains its|each gain their} controller %N life with lifelink"},
    [ARB_MAGIC_EVENT_TOXIC] = {"toxic", "702.164c",
                               "%C {gives|each give} the defender %N poison with toxic"},
    [ARB_MAGIC_EVENT_INDESTRUCTIBLE] = {"indestructible", "702.12b",
                                        "%C {is|are} indestructible, and survive{s|}"},
    [ARB_MAGIC_EVENT_LETHAL_DAMAGE] = {"lethal damage", "704.5g", "%C die{s|} of lethal damage"},
    [ARB_MAGIC_EVENT_DEATHTOUCH] = {"deathtouch", "704.5h", "%C die{s|} of deathtouch"},
    [ARB_MAGIC_EVENT_NO_TOUGHNESS] = {"no toughness", "704.5f",
                                      "%C die{s|} with no toughness left"},
    [ARB_MAGIC_EVENT_SACRIFICED] = {"sacrificed", "702.147a",
                                    "%C {is|are} decayed, and {is|are} sacrificed"},
    [ARB_MAGIC_EVENT_PERSIST] = {"persist", "702.79a",
                                 "%C return{s|} by persist, with a -1/-1 counter"},
    [ARB_MAGIC_EVENT_PERSIST_FAILS] =
        {"persist fails", "704.5f",
         "%C return{s|} by persist with no toughness, and die{s|} again"},
    [ARB_MAGIC_EVENT_UNDYING] = {"undying", "702.93a",
                                 "%C return{s|} by undying, with a +1/+1 counter"},
    [ARB_MAGIC_EVENT_POISONOUS] = {"poisonous", "702.70a",
                                   "%C {gives|each give} the defender %N poison with poisonous"},
    [ARB_MAGIC_EVENT_LOSES_BY_LIFE] = {"loses by life", "704.5a",
                                       "the defender is at %N life, and loses the game"},
    [ARB_MAGIC_EVENT_LOSES_BY_POISON] = {"loses by poison", "704.5c",
                                         "the defender has %N poison counters, and loses the game"},
    [ARB_MAGIC_EVENT_LOSES_BY_COMMANDER] =
        {"loses by commander", "903.10a",
         "%C has dealt %N commander damage, and the defender loses the game"},
};

static const char *const titles[] = {"Declare attackers", "Declare blockers", "First-strike damage",
                                     "Combat damage", "End of combat"};

/* Events that differ only in that their creatures, their targets or both count up by one. */
typedef struct {
    const Event *event;
    size_t count;
    bool many_creatures, many_targets;
} Run;

bool story_same_label(const Board *board, arb_magic_role role, size_t number) {
    const Creature *one = &board->sides[role].creatures[number - 1], *other = one - 1;
    if (one->name || other->name) return one->name == other->name;
    return creature_power(one) == creature_power(other) &&
           creature_toughness(one) == creature_toughness(other);
}

static bool continues(const Board *board, const Run *run, const Event *next) {
    const Event *last = next - 1;
    if (next->phase != last->phase || next->kind != last->kind || next->role != last->role ||
        next->amount != last->amount || !(run->many_creatures || run->many_targets))
        return false;
    if (next->creature != last->creature + run->many_creatures ||
        next->target != last->target + run->many_targets || (run->many_targets && !last->target))
        return false;
    return (!run->many_creatures || story_same_label(board, next->role, next->creature)) &&
           (!run->many_targets ||
            story_same_label(board, (arb_magic_role)!next->role, next->target));
}

static Run run_at(const Board *board, const Event *event, const Event *end) {
    if (event + 1 == end) return (Run){event, 1, false, false};
    Run run = {event, 1, event[1].creature != event->creature, event[1].target != event->target};
    while (event + run.count < end && continues(board, &run, event + run.count)) run.count++;
    return run.count > 1 ? run : (Run){event, 1, false, false};
}

void story_print_creatures(Out *out, const Board *board, arb_magic_role role, size_t first,
                           size_t count) {
    out_format(out, "%s%s %zu", magic_role_noun(role), count > 1 ? "s" : "", first);
    if (count > 1) out_format(out, "-%zu", first + count - 1);
    out_string(out, " (");
    creature_print_label(out, &board->sides[role].creatures[first - 1]);
    out_char(out, ')');
}

static void print_field(Out *out, const Board *board, const Run *run, char field) {
    const Event *event = run->event;
    if (field == 'N') {
        out_integer(out, event->amount);
    } else if (field == 'C') {
        story_print_creatures(out, board, event->role, event->creature,
                              run->many_creatures ? run->count : 1);
    } else if (event->target == 0) {
        out_string(out, "the defender");
    } else {
        if (run->many_targets) out_string(out, run->many_creatures ? "one each of " : "each of ");
        story_print_creatures(out, board, (arb_magic_role)!event->role, event->target,
                              run->many_targets ? run->count : 1);
    }
}

/* Writes the sentence to the scratch buffer, in place of what that held. */
static Text tell(Out *scratch, const Board *board, const Run *run) {
    scratch->size = 0;
    bool shown = true;
    for (const char *at = tellings[run->event->kind].sentence; *at; at++) {
        if (*at == '{' || *at == '|' || *at == '}') {
            shown = *at == '}' || (*at == '|') == run->many_creatures;
        } else if (*at == '%') {
            print_field(scratch, board, run, *++at);
        } else if (shown) {
            out_char(scratch, *at);
        }
    }
    if (scratch->size > 0) scratch->bytes[0] = (char)(scratch->bytes[0] & ~0x20);
    return out_contents(scratch);
}

void story_print(Out *out, const Board *board, const Result *result) {
    Out scratch = {0};
    for (size_t at = 0; at < result->event_count;) {
        const Event *event = &result->events[at];
        if (at == 0 || event->phase != event[-1].phase) {
            out_style(out, STYLE_BOLD);
            out_string(out, titles[event->phase]);
            out_style(out, STYLE_PLAIN);
            out_char(out, '\n');
        }
        Run run = run_at(board, event, result->events + result->event_count);
        Text sentence = tell(&scratch, board, &run);
        out_string(out, "  ");
        out_bytes(out, sentence.at, text_size(sentence));
        out_style(out, STYLE_DIM);
        out_format(out, " [%s]", tellings[event->kind].rule);
        out_style(out, STYLE_PLAIN);
        out_char(out, '\n');
        at += run.count;
    }
    out_free_draft(&scratch, out);
}

void story_print_blocks(Out *out, const Board *board, const Result *result, const char *indent) {
    Out scratch = {0};
    for (size_t at = 0; at < result->event_count;) {
        Run run = run_at(board, &result->events[at], result->events + result->event_count);
        at += run.count;
        if (run.event->kind != ARB_MAGIC_EVENT_BLOCKS) continue;
        Text sentence = tell(&scratch, board, &run);
        out_string(out, indent);
        out_bytes(out, sentence.at, text_size(sentence));
        out_string(out, ".\n");
    }
    out_free_draft(&scratch, out);
}

static void add_run(Json *json, const Run *run, Text sentence) {
    const Event *event = run->event;
    json_open_object(json, NULL);
    json_add_text(json, "text", sentence);
    json_add_string(json, "rule", tellings[event->kind].rule);
    json_add_string(json, "kind", tellings[event->kind].name);
    json_add_string(json, "side", event->role == ARB_MAGIC_ATTACKING ? "attacker" : "defender");
    json_open_array(json, "creatures");
    for (size_t at = 0; event->creature && at < (run->many_creatures ? run->count : 1); at++)
        json_add_integer(json, NULL, event[at].creature);
    json_close(json);
    json_open_array(json, "targets");
    for (size_t at = 0; event->target && at < (run->many_targets ? run->count : 1); at++)
        json_add_integer(json, NULL, event[at].target);
    json_close(json);
    json_add_integer(json, "amount", event->amount);
    json_close(json);
}

void story_add_json(Json *json, const Board *board, const Result *result) {
    Out scratch = {0};
    json_open_array(json, "steps");
    for (size_t at = 0; at < result->event_count;) {
        arb_magic_phase phase = result->events[at].phase;
        json_open_object(json, NULL);
        json_add_string(json, "title", titles[phase]);
        json_open_array(json, "events");
        while (at < result->event_count && result->events[at].phase == phase) {
            Run run = run_at(board, &result->events[at], result->events + result->event_count);
            add_run(json, &run, tell(&scratch, board, &run));
            at += run.count;
        }
        json_close(json);
        json_close(json);
    }
    json_close(json);
    out_free_draft(&scratch, json->out);
}
