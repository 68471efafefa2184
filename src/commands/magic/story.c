#include "commands/magic/story.h"

#include "commands/magic/board_output.h"
#include "magic/notation/summary.h"

#include <inttypes.h>

/* In a sentence C is the creature, T the target, P the player, N the amount, and
 * so on, as print_field has them, each after a %. The text in {one|many} follows the number of
 * creatures. */
static const struct {
    const char *name, *rule, *sentence;
} tellings[] = {
    [EVENT_ATTACKS] = {"attacks", "508.1", "%C attack{s|}"},
    [EVENT_BLOCKS] = {"blocks", "509.1a", "%C block{s|} %T"},
    [EVENT_EXALTED] = {"exalted", "702.83a", "%C attacks alone, and exalted gives it +%N/+%N"},
    [EVENT_BATTLE_CRY] = {"battle cry", "702.91a", "%C get{s|} +%N/+0 from battle cry"},
    [EVENT_BUSHIDO] = {"bushido", "702.45a", "%C get{s|} +%N/+%N from bushido"},
    [EVENT_RAMPAGE] = {"rampage", "702.23a", "%C get{s|} +%N/+%N from rampage"},
    [EVENT_FLANKING] = {"flanking", "702.25a", "%C get{s|} %N/%N from flanking"},
    [EVENT_AFFLICT] = {"afflict", "702.130a",
                       "%C {is|are} blocked, and afflict costs the defender %N life{| each}"},
    [EVENT_DAMAGE] = {"damage", "510.2", "%C {deals|each deal} %N damage to %T"},
    [EVENT_WITHER] = {"wither", "120.3d",
                      "%C {deals|each deal} %N damage to %T, as -1/-1 counters"},
    [EVENT_TRAMPLE] = {"trample", "702.19b", "%C {tramples|each trample} over for %N damage to %T"},
    [EVENT_INFECT] = {"infect", "702.90b",
                      "%C {deals|each deal} %N damage to %T, as poison counters"},
    [EVENT_PROTECTION] = {"protection", "702.16e",
                          "protection prevents %N damage from {|each of }%C to %T"},
    [EVENT_ABSORB] = {"absorb", "702.64a", "absorb prevents %N damage from {|each of }%C to %T"},
    [EVENT_SHIELD] = {"shield", "122.1c",
                      "a shield counter prevents %N damage from {|each of }%C to %T"},
    [EVENT_NO_BLOCKER_LEFT] = {"no blocker left", "510.1c",
                               "%C {is|are} still blocked, with no blocker left to damage"},
    [EVENT_SHIELD_SPENT] = {"shield spent", "122.1c", "%C {loses|each lose} a shield counter"},
    [EVENT_LIFELINK] = {"lifelink", "702.15b",
                        "%C {gains its|each gain their} controller %N life with lifelink"},
    [EVENT_TOXIC] = {"toxic", "702.164c", "%C {gives|each give} the defender %N poison with toxic"},
    [EVENT_INDESTRUCTIBLE] = {"indestructible", "702.12b",
                              "%C {is|are} indestructible, and survive{s|}"},
    [EVENT_LETHAL_DAMAGE] = {"lethal damage", "704.5g", "%C die{s|} of lethal damage"},
    [EVENT_DEATHTOUCH] = {"deathtouch", "704.5h", "%C die{s|} of deathtouch"},
    [EVENT_NO_TOUGHNESS] = {"no toughness", "704.5f", "%C die{s|} with no toughness left"},
    [EVENT_SACRIFICED] = {"sacrificed", "702.147a", "%C {is|are} decayed, and {is|are} sacrificed"},
    [EVENT_PERSIST] = {"persist", "702.79a", "%C return{s|} by persist, with a -1/-1 counter"},
    [EVENT_PERSIST_FAILS] = {"persist fails", "704.5f",
                             "%C return{s|} by persist with no toughness, and die{s|} again"},
    [EVENT_UNDYING] = {"undying", "702.93a", "%C return{s|} by undying, with a +1/+1 counter"},
    [EVENT_POISONOUS] = {"poisonous", "702.70a",
                         "%C {gives|each give} the defender %N poison with poisonous"},
    [EVENT_LOSES_BY_LIFE] = {"loses by life", "704.5a", "the %P is at %N life, and loses the game"},
    [EVENT_LOSES_BY_POISON] = {"loses by poison", "704.5c",
                               "the %P has %N poison counters, and loses the game"},
    [EVENT_LOSES_BY_COMMANDER] =
        {"loses by commander", "903.10a",
         "%C has dealt %N commander damage, and the defender loses the game"},
    [EVENT_DESTROYED] = {"destroyed", "701.8", "%C {is|are} destroyed"},
    [EVENT_GIVEN_UP] = {"given up", "701.21", "%C {is|are} sacrificed"},
    [EVENT_FALLS_OFF] = {"falls off", "704.5m",
                         "%C goes to the graveyard, with nothing to enchant"},
    [EVENT_EXILED] = {"exiled", "406.2", "%C {is|are} exiled"},
    [EVENT_BOUNCED] = {"bounced", "400.7", "%C {is|are} sent back from the battlefield"},
    [EVENT_RETURNS] = {"returns", "400.7", "%C return{s|} to the battlefield"},
    [EVENT_CREATED] = {"created", "111.2", "%C enter{s|} the battlefield"},
    [EVENT_TAPS] = {"taps", "701.26", "%C {is|are} tapped"},
    [EVENT_UNTAPS] = {"untaps", "701.26", "%C untap{s|}"},
    [EVENT_CREWS] = {"crews", "702.122a", "%C crew{s|} %T"},
    [EVENT_LEAVES_COMBAT] = {"leaves combat", "506.4", "%C {is|are} removed from combat"},
    [EVENT_UNATTACHED] = {"unattached", "704.5n", "%C becomes unattached"},
    [EVENT_COUNTERS] = {"counters", "122.1", "%C %K"},
    [EVENT_GAINS_LIFE] = {"gains life", "119.3", "the %P gains %N life"},
    [EVENT_LOSES_LIFE] = {"loses life", "119.3", "the %P loses %N life"},
    [EVENT_POISONED] = {"poisoned", "122.1f", "the %P gets %N poison"},
    [EVENT_REGENERATES] = {"regenerates", "701.19a", "%C regenerate{s|}"},
    [EVENT_APPLIES] = {"applies", "611.3", "an ability of %C applies: %A"},
    [EVENT_SIZE] = {"size", "613.4", "%C {is|are} now %S"},
    [EVENT_TRIGGERS] = {"triggers", "603.3", "an ability of %C resolves: %A"},
    [EVENT_TARGETS] = {"targets", "603.3d", "the ability of %C targets %T"},
    [EVENT_FIZZLES] = {"fizzles", "608.2b", "it does nothing: %F"},
    [EVENT_DECLINES] = {"declines", "603.5", "the %P declines"},
    [EVENT_MODIFIED] = {"modified", "613.4c", "%C get{s|} %M"},
    [EVENT_CHANGED] = {"changed", "611.2", "%C %E"},
    [EVENT_DRAWS] = {"draws", "121.1", "the %P draws %N"},
    [EVENT_REPLACED] = {"replaced", "614.1", "an ability of %C makes it %N: %A"},
    [EVENT_UMBRA_ARMOR] = {"umbra armor", "702.89a", "umbra armor saves %C"},
    [EVENT_GUARDED] = {"guarded", "701.19", "%C %R"},
    [EVENT_CASTS] = {"casts", "601.2", "%C is cast"},
    [EVENT_ACTIVATES] = {"activates", "602.2", "an ability of %C is activated"},
    [EVENT_AIMS] = {"targets", "601.2c", "it targets %T"},
    [EVENT_RESOLVES] = {"resolves", "608.2", "%C resolves: %A"},
};

static const char *rule_of(const Event *event) {
    if (event->kind == EVENT_TRIGGERS && event->ability->rule) return event->ability->rule;
    if (event->kind == EVENT_TRIGGERS && ability_is_trick(event->ability)) return "608.2";
    return event->kind == EVENT_DAMAGE && event->by_ability ? "120.2b" : tellings[event->kind].rule;
}

static const char *const titles[] = {"Declare attackers", "Declare blockers", "First-strike damage",
                                     "Combat damage", "End of combat"};

static const char *title_of(const Event *event) {
    return event->at_beginning ? "Beginning of combat" : titles[event->phase];
}

/* Events that differ only in that their creatures, their targets or both count up by one. */
typedef struct {
    const Event *event;
    size_t count;
    bool many_creatures, many_targets;
} Run;

bool story_same_label(const Position *position, arb_magic_role role, size_t number) {
    const Permanent *one = &position->players[role].creatures[number - 1], *other = one - 1;
    if (one->name || other->name) return one->name == other->name;
    return creature_power(one) == creature_power(other) &&
           creature_toughness(one) == creature_toughness(other);
}

static bool continues(const Position *position, const Run *run, const Event *next) {
    const Event *last = next - 1;
    if (next->by_ability != last->by_ability || next->at_beginning != last->at_beginning ||
        next->toughness != last->toughness || next->ability != last->ability || next->at_ally ||
        last->at_ally || next->kind == EVENT_TRIGGERS || next->kind == EVENT_APPLIES ||
        next->kind == EVENT_CHANGED || next->kind == EVENT_REPLACED ||
        next->kind == EVENT_TARGETS || next->kind >= EVENT_GUARDED || !last->creature ||
        most_of(next->creature, next->target) >= FIRST_NONCREATURE)
        return false;
    if (next->phase != last->phase || next->kind != last->kind || next->role != last->role ||
        next->amount != last->amount || !(run->many_creatures || run->many_targets))
        return false;
    if (next->creature != last->creature + run->many_creatures ||
        next->target != last->target + run->many_targets || (run->many_targets && !last->target))
        return false;
    return (!run->many_creatures || story_same_label(position, next->role, next->creature)) &&
           (!run->many_targets || story_same_label(position, role_other(next->role), next->target));
}

static Run run_at(const Position *position, const Event *event, const Event *end) {
    if (event + 1 == end) return (Run){event, 1, false, false};
    Run run = {event, 1, event[1].creature != event->creature, event[1].target != event->target};
    while (event + run.count < end && continues(position, &run, event + run.count)) run.count++;
    return run.count > 1 ? run : (Run){event, 1, false, false};
}

void story_print_creatures(Out *out, const Position *position, arb_magic_role role, size_t first,
                           size_t count) {
    out_format(out, "%s%s %zu", role_noun(role), plural(count), first);
    if (count > 1) out_format(out, "-%zu", first + count - 1);
    out_string(out, " (");
    creature_print_label(out, &position->players[role].creatures[first - 1]);
    out_char(out, ')');
}

void story_print_party(Out *out, const Position *position, Reference party, size_t count) {
    if (party.number && party.number < FIRST_NONCREATURE) {
        story_print_creatures(out, position, party.role, party.number, count);
        return;
    }
    out_format(out, party.number ? "the %s's " : "the %s", role_player(party.role));
    if (party.number) creature_print_label(out, position_permanent(position, party));
}

static void print_ability(Out *out, const Ability *ability) {
    if (!ability->rule) out_char(out, '"');
    for (Text rest = ability->text; !text_empty(rest); out_string(out, text_empty(rest) ? "" : " "))
        out_untrusted(out, scan_field(&rest, "\n"));
    if (!ability->rule)
        out_string(out, ability_effect_is_unread(ability) ? "\", which was not read" : "\"");
}

static void print_counters(Out *out, const Run *run) {
    int64_t count = run->event->amount < 0 ? -run->event->amount : run->event->amount;
    out_format(out, "%s%s %" PRId64 " ", run->event->amount < 0 ? "lose" : "get",
               run->many_creatures ? "" : "s", count);
    out_untrusted(out, text_of(run->event->counter));
    out_format(out, " counter%s", plural(count));
}

static void print_field(Out *out, const Position *position, const Run *run, char field) {
    const Event *event = run->event;
    switch (field) {
    case 'N': out_integer(out, event->amount); break;
    case 'M': out_format(out, "%+" PRId64 "/%+" PRId32, event->amount, event->toughness); break;
    case 'S': out_format(out, "%" PRId64 "/%" PRId32, event->amount, event->toughness); break;
    case 'P': out_string(out, role_player(event->role)); break;
    case 'A': print_ability(out, event->ability); break;
    case 'E': change_write(out, event->change); break;
    case 'R':
        out_string(out, event->amount < 0
                            ? "can't be regenerated this turn"
                            : "will regenerate the next time that it would be destroyed");
        break;
    case 'K': print_counters(out, run); break;
    case 'F':
        out_string(out, event->amount ? "ward counters it" : "it has no legal target left");
        break;
    case 'C':
        story_print_party(out, position, event_subject(event),
                          run->many_creatures ? run->count : 1);
        break;
    default:
        if (run->many_targets) out_string(out, run->many_creatures ? "one each of " : "each of ");
        story_print_party(out, position, event_target(event), run->many_targets ? run->count : 1);
    }
}

/* Writes the sentence to the scratch buffer, in place of what that held. */
static Text tell(Out *scratch, const Position *position, const Run *run) {
    scratch->size = 0;
    bool shown = true;
    for (const char *at = tellings[run->event->kind].sentence; *at; at++) {
        if (*at == '{' || *at == '|' || *at == '}') {
            shown = *at == '}' || (*at == '|') == run->many_creatures;
        } else if (*at == '%') {
            print_field(scratch, position, run, *++at);
        } else if (shown) {
            out_char(scratch, *at);
        }
    }
    if (scratch->size > 0) scratch->bytes[0] = (char)(scratch->bytes[0] & ~0x20);
    return out_contents(scratch);
}

void story_print(Out *out, const Position *position, const Result *result) {
    position = result_cast(position, result);
    Out scratch = {0};
    for (size_t at = 0; at < result->event_count;) {
        const Event *event = &result->events[at];
        if (at == 0 || title_of(event) != title_of(event - 1)) {
            out_style(out, STYLE_BOLD);
            out_string(out, title_of(event));
            out_style(out, STYLE_PLAIN);
            out_char(out, '\n');
        }
        Run run = run_at(position, event, result->events + result->event_count);
        Text sentence = tell(&scratch, position, &run);
        out_string(out, event->by_ability ? "    " : "  ");
        out_bytes(out, sentence.at, text_size(sentence));
        out_style(out, STYLE_DIM);
        out_format(out, " [%s]", rule_of(event));
        out_style(out, STYLE_PLAIN);
        out_char(out, '\n');
        at += run.count;
    }
    out_free_draft(&scratch, out);
}

static bool is_block(const Position *start, const Event *event) {
    (void)start;
    return event->kind == EVENT_BLOCKS;
}

static bool is_opening_choice(const Position *start, const Event *event) {
    if (event->kind == EVENT_ATTACKS)
        return event->creature > start->players[ARB_MAGIC_ATTACKING].creature_count;
    bool is_choice = event->kind == EVENT_TARGETS || event->kind == EVENT_CREWS ||
                     event->kind == EVENT_GIVEN_UP || event->kind == EVENT_TAPS ||
                     event->kind == EVENT_DECLINES || event->kind == EVENT_CREATED;
    return is_choice && event->phase == ARB_MAGIC_PHASE_ATTACKERS;
}

/* To `out` as lines, or else to `json` as strings. */
static void tell_each(Out *out, Json *json, const Position *position, const Result *result,
                      bool (*is_told)(const Position *, const Event *), const char *indent) {
    Out scratch = {0};
    const Position *start = position;
    position = result_cast(start, result);
    for (size_t at = 0; at < result->event_count;) {
        Run run = run_at(position, &result->events[at], result->events + result->event_count);
        at += run.count;
        if (!is_told(start, run.event)) continue;
        Text sentence = tell(&scratch, position, &run);
        if (json) json_add_text(json, NULL, sentence);
        if (!json) out_format(out, "%s%.*s.\n", indent, (int)text_size(sentence), sentence.at);
    }
    out_free_draft(&scratch, out);
}

void story_print_blocks(Out *out, const Position *position, const Result *result,
                        const char *indent) {
    tell_each(out, NULL, position, result, is_block, indent);
}

void story_print_opening(Out *out, const Position *position, const Result *result) {
    tell_each(out, NULL, position, result, is_opening_choice, "Before blocks: ");
}

void story_add_opening_json(Json *json, const Position *position, const Result *result) {
    json_open_array(json, "before_blocks");
    tell_each(json->out, json, position, result, is_opening_choice, "");
    json_close(json);
}

static void add_run(Json *json, const Run *run, Text sentence) {
    const Event *event = run->event;
    json_open_object(json, NULL);
    json_add_text(json, "text", sentence);
    json_add_string(json, "rule", rule_of(event));
    json_add_string(json, "kind", tellings[event->kind].name);
    json_add_string(json, "side", role_player(event->role));
    json_open_array(json, "creatures");
    for (size_t at = 0; event->creature && event->creature < FIRST_NONCREATURE &&
                        at < (run->many_creatures ? run->count : 1);
         at++)
        json_add_integer(json, NULL, event[at].creature);
    json_close(json);
    json_open_array(json, "targets");
    for (size_t at = 0; event->target && event->target < FIRST_NONCREATURE && !event->at_ally &&
                        at < (run->many_targets ? run->count : 1);
         at++)
        json_add_integer(json, NULL, event[at].target);
    json_close(json);
    json_add_integer(json, "amount", event->amount);
    json_close(json);
}

void story_add_json(Json *json, const Position *position, const Result *result) {
    Out scratch = {0};
    position = result_cast(position, result);
    json_open_array(json, "steps");
    for (size_t at = 0; at < result->event_count;) {
        const char *title = title_of(&result->events[at]);
        json_open_object(json, NULL);
        json_add_string(json, "title", title);
        json_open_array(json, "events");
        while (at < result->event_count && title_of(&result->events[at]) == title) {
            Run run = run_at(position, &result->events[at], result->events + result->event_count);
            add_run(json, &run, tell(&scratch, position, &run));
            at += run.count;
        }
        json_close(json);
        json_close(json);
    }
    json_close(json);
    out_free_draft(&scratch, json->out);
}
