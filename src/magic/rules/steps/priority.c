#include "magic/rules/steps/priority.h"

#include "magic/rules/steps/casting.h"
#include "magic/rules/steps/selection.h"
#include "magic/rules/text/evaluate.h"

enum { OPTION_LIMIT = 64 }; /* different tricks that a player has at one time */

void priority_start(Combat *combat, bool is_given) {
    const Position *position = combat->position;
    combat->has_priority =
        is_given && (position->footprint.listens & ON_PRIORITY || position->plays);
    combat->last_help.holding = 0;
}

static const Trigger *top_of_stack(const Combat *combat) {
    const Lists *lists = combat->lists;
    return lists->stack_size > 0 ? &lists->triggers[lists->stack_size - 1] : NULL;
}

/* Whether no other ability takes notice of its being played, or of what it does. */
static bool goes_unnoticed(const Position *position, const Ability *trick) {
    const Footprint *print = &trick->footprint;
    if (print->writes & position->relevance.statics.reads) return false;
    return !(print->causes & (position->footprint.listens | position->relevance.replaced_cues));
}

/* Whether what help changes is looked at by an ability that is no trick, such as a trigger's "if".
 */
static bool is_watched(const Position *position) {
    return position->relevance.watched &
           (ASPECT_SIZE | ASPECT_KEYWORDS | ASPECT_COUNTERS | ASPECT_MARKS | ASPECT_LIFE);
}

/* Help can wait until blocks are known, unless it may change which are legal or what triggers. */
static bool help_can_wait(const Position *position) {
    for (size_t at = 0; at < position->modifier_count; at++)
        if (position->modifiers[at].change && position->modifiers[at].change->test) return false;
    return !(position->relevance.keywords & ARB_MAGIC_BIT(ARB_MAGIC_SKULK)) &&
           !is_watched(position);
}

/* What the player can do at one time of getting priority. */
typedef struct {
    size_t holdings[OPTION_LIMIT], count;
    bool only_helps; /* that is all that its tricks do */
    bool is_quiet;   /* and the other has none left, and the stack is empty */
} Options;

static Reach reach_of(const Position *position, const Ability *trick) {
    return goes_unnoticed(position, trick) ? trick->reach : DOES_ANYTHING;
}

static bool is_spent(const Position *position, const Holding *holding) {
    const Permanent *holder = position_permanent(position, holding->holder);
    return (holding->ability->kind == ABILITY_OF_HAND && !creature_is(holder, STATE_IN_HAND)) ||
           !trick_is_affordable(position, holding->holder, holding->ability, false);
}

static void survey_tricks(const Combat *combat, arb_magic_role role, Options *options) {
    const Position *position = combat->position;
    options->only_helps = true;
    options->is_quiet = !top_of_stack(combat) && !is_watched(position);
    for (const Holding *holding = position->holdings;
         holding < position->holdings + position->holding_count; holding++) {
        if (!ability_is_trick(holding->ability) || is_spent(position, holding)) continue;
        if (holding->holder.role != role) options->is_quiet = false;
        if (holding->holder.role == role && reach_of(position, holding->ability) == DOES_ANYTHING)
            options->only_helps = options->is_quiet = false;
    }
}

static bool helps_only_itself(const Ability *trick) {
    for (const Action *action = trick->modes->actions; action; action = action->next)
        if (action->kind != ACT_OFF_BOARD && (!action->noun || action->noun->kind != NOUN_SELF))
            return false;
    return !trick->modes->next;
}

/* In a quiet time help comes to the same in any order, and is of no use to a creature that is not
 * fighting. Before blocks, it may also be what lets another trick be played in time. */
static bool is_worth_trying(const Combat *combat, const Options *options, size_t at) {
    const Position *position = combat->position;
    const Holding *holding = &position->holdings[at];
    Reach reach = reach_of(position, holding->ability);
    if (reach == DOES_ANYTHING || top_of_stack(combat)) return true;
    if (combat->phase == ARB_MAGIC_PHASE_ATTACKERS)
        return !options->only_helps || !help_can_wait(position);
    if (!options->is_quiet) return true;
    if (at + 1 < combat->last_help.holding) return false;
    return reach != ONLY_HELPS_TO_FIGHT ||
           (combat->phase != ARB_MAGIC_PHASE_DAMAGE &&
            (!helps_only_itself(holding->ability) || is_in_combat_now(position, holding->holder)));
}

static bool is_singled_out(const Combat *combat, Reference holder) {
    for (size_t at = 0; at < combat->lists->stack_size; at++) {
        const Trigger *trigger = &combat->lists->triggers[at];
        if (references_match(trigger->source, holder) ||
            references_match(trigger->happening.subject, holder) ||
            references_match(trigger->happening.other, holder))
            return true;
        for (size_t slot = 0; slot < SLOT_COUNT; slot++)
            if (trigger->filled >> slot & 1 && references_match(trigger->slots[slot], holder))
                return true;
    }
    return false;
}

static bool repeats(const Combat *combat, const Options *options, const Holding *holding) {
    for (size_t at = 0; at < options->count; at++) {
        const Holding *earlier = &combat->position->holdings[options->holdings[at]];
        if (earlier->ability == holding->ability &&
            references_are_alike(combat->position, earlier->holder, holding->holder) &&
            !is_singled_out(combat, earlier->holder) && !is_singled_out(combat, holding->holder))
            return true;
    }
    return false;
}

/* To answer one's own play comes to the same as to have made the two in the other order, unless the
 * answer could take away what the first is played with. */
static bool is_needless_answer(const Combat *combat, const Holding *holding) {
    const Trigger *top = top_of_stack(combat);
    if (!top || !ability_is_trick(top->ability) || top->source.role != holding->holder.role ||
        is_watched(combat->position))
        return false;
    const Ability *first = top->ability, *answer = holding->ability;
    bool needs_permanents = first->kind == ABILITY_ACTIVATED || first->cost->actions;
    return !needs_permanents || !(answer->footprint.harms || answer->footprint.takes_noncreatures ||
                                  answer->footprint.writes & ASPECT_TAPPED);
}

static void list_options(Combat *combat, arb_magic_role role, Options *options) {
    const Position *position = combat->position;
    options->count = 0;
    survey_tricks(combat, role, options);
    combat->work += 4 * position->holding_count;
    for (size_t at = 0; at < position->holding_count; at++) {
        const Holding *holding = &position->holdings[at];
        if (!ability_is_trick(holding->ability) || holding->holder.role != role ||
            is_needless_answer(combat, holding) || !is_worth_trying(combat, options, at) ||
            trick_obstacle(combat, holding) || repeats(combat, options, holding))
            continue;
        combat->inexact |= options->count == OPTION_LIMIT;
        if (options->count < OPTION_LIMIT) options->holdings[options->count++] = at;
    }
}

static bool may_act(const Combat *combat, arb_magic_role role) {
    const Position *position = combat->position;
    if (combat->phase != ARB_MAGIC_PHASE_ATTACKERS) return true;
    bool has_passed = role == ARB_MAGIC_ATTACKING && position->attacker_has_passed &&
                      position->play_count == 0 && !top_of_stack(combat);
    return !has_passed && !position->blocks_are_given;
}

static bool has_one_target(const Ability *trick) {
    return !trick->modes->next && trick->modes->targets && !trick->modes->targets->next;
}

static void play_option(Combat *combat, const Options *options, size_t at) {
    Holding holding = combat->position->holdings[at];
    bool is_ordered = options->is_quiet && has_one_target(holding.ability);
    if (is_ordered && at + 1 == combat->last_help.holding)
        combat->least_target = combat->last_help.target;
    combat->only_fighters = options->is_quiet && holding.ability->reach == ONLY_HELPS_TO_FIGHT &&
                            combat->phase != ARB_MAGIC_PHASE_ATTACKERS &&
                            has_one_target(holding.ability);
    combat->illegal |= !trick_play(combat, &holding);
    combat->least_target = (Reference){0};
    combat->only_fighters = false;
    combat->last_help.holding = options->is_quiet ? at + 1 : 0;
    if (is_ordered && !combat_is_over(combat))
        combat->last_help.target =
            top_of_stack(combat)->slots[holding.ability->modes->targets->slot];
}

/* Passing is the first option, so that a trick is played only if that is better. */
static bool offer_to(Combat *combat, arb_magic_role role) {
    Options options;
    if (!may_act(combat, role) || !position_has_tricks(combat->position, role)) return false;
    list_options(combat, role, &options);
    combat->position->is_past_a_limit |=
        options.count > 0 && combat->position->play_count == PLAY_LIMIT;
    if (combat->position->play_count == PLAY_LIMIT) return false;
    uint64_t option = combat_choose(combat, role, options.count + 1);
    if (option > 0) play_option(combat, &options, options.holdings[option - 1]);
    return option > 0;
}

static const Play *next_play(const Position *position) {
    const Play *play = position->plays;
    for (uint32_t made = 0; play && made < position->play_count; made++) play = play->next;
    return play;
}

/* Of several abilities that it may mean, the best that can be played. */
static void make_play(Combat *combat, const Play *play) {
    const Position *position = combat->position;
    Options options = {0};
    combat->play_fault = "it has no such ability that can be used in combat";
    for (size_t at = 0; at < position->holding_count && options.count < OPTION_LIMIT; at++) {
        const Holding *holding = &position->holdings[at];
        if (!ability_is_trick(holding->ability) || !references_match(holding->holder, play->source))
            continue;
        uint32_t number =
            trick_number(position_permanent(position, holding->holder), holding->ability);
        if (play->ability && play->ability != number) continue;
        combat->play_fault = trick_obstacle(combat, holding);
        if (!combat->play_fault) options.holdings[options.count++] = at;
    }
    combat->illegal |= options.count == 0;
    if (options.count == 0) return;
    Holding holding =
        position
            ->holdings[options.holdings[combat_choose(combat, play->source.role, options.count)]];
    combat->play = play;
    combat->play_fault = NULL;
    combat->targets_used = 0;
    bool is_made = trick_play(combat, &holding);
    combat->play = NULL;
    if (!combat->play_fault && !is_made)
        combat->play_fault = "it has no such mode with a legal target (700.2b)";
    if (!combat->play_fault && combat->targets_used < play->target_count)
        combat->play_fault = "it has fewer targets than that";
    combat->illegal |= combat->play_fault != NULL;
    combat->position->play_count -= is_made && combat->play_fault;
}

/* A response is made at once, and any other play once the stack is empty. */
static bool offer_given(Combat *combat) {
    const Play *play = next_play(combat->position);
    if (!play || play->step != combat->phase || play->responds != (top_of_stack(combat) != NULL))
        return false;
    make_play(combat, play);
    return true;
}

bool priority_offer(Combat *combat) {
    if (combat->position->plays) return offer_given(combat);
    /* A player who has played keeps priority, and otherwise the attacker gets it (117.3b, 117.3c).
     */
    arb_magic_role first = combat->priority;
    if (offer_to(combat, first)) return true;
    bool has_played = offer_to(combat, role_other(first));
    combat->priority = has_played ? role_other(first) : ARB_MAGIC_ATTACKING;
    return has_played;
}

arb_status plays_check(Combat *combat, Refusal *error) {
    const Play *play = next_play(combat->position);
    if (!play || (!combat->play_fault && (play->step > combat->phase || combat_is_over(combat))))
        return ARB_OK;
    combat->illegal = true;
    if (!error) return ARB_OK;
    const char *fault = combat->play_fault ? combat->play_fault
                        : play->responds && combat->has_priority
                            ? "there is nothing to respond to"
                            : "no creature strikes first, so there is no such step (510.4)";
    REFUSAL_SET(error, ARB_ILLEGAL, "illegal-play", "{text} cannot be played: {reason}", play->text,
                fault);
    refusal_in(error, "play", combat->position->play_count + 1);
    return ARB_ILLEGAL;
}
