#include "magic/search/swing_outcome.h"

#include "core/random.h"
#include "magic/model/modifiers.h"
#include "magic/rules/by_steps.h"
#include "magic/rules/turn.h"
#include "magic/search/attack_tree.h"

#include <stdlib.h>

enum { TABLE_SIZE = 1 << 14, DIVISION_NODES = 100 * 1000 };
enum { TEXT_NODES = 1000 }; /* for setting up a position with rules text */

typedef struct Known {
    uint64_t key;
    arb_magic_swing swing;
} Known;

void swing_back_free(SwingBack *swing_back) { free(swing_back->known); }

arb_magic_swing swing_recall(const SwingBack *swing_back, uint64_t key) {
    const Known *known = swing_back->known ? &swing_back->known[key % TABLE_SIZE] : NULL;
    return known && known->key == key ? known->swing : ARB_MAGIC_SWING_NONE;
}

void swing_remember(SwingBack *swing_back, uint64_t key, arb_magic_swing swing) {
    if (swing_back->known && swing != ARB_MAGIC_SWING_UNKNOWN)
        swing_back->known[key % TABLE_SIZE] = (Known){key, swing};
}

/* All that independent fights can change, and that lasts into the next turn. */
static uint64_t key_of(const Position *end) {
    uint64_t key = random_mix((uint64_t)end->players[ARB_MAGIC_ATTACKING].life);
    for (const Player *player = end->players; player < end->players + PLAYER_COUNT; player++) {
        for (size_t at = 0; at < player->creature_count; at++) {
            const Permanent *creature = &player->creatures[at];
            bool dead = creature->fate == ARB_MAGIC_DIES;
            uint64_t state = (uint64_t)creature->shields << 2 |
                             (uint64_t)creature_is(creature, ARB_MAGIC_TAPPED) << 1 | 1;
            key = random_mix(random_mix(key + (dead ? 0 : state)) +
                             (dead ? 0 : (uint64_t)creature->counters));
        }
    }
    return key;
}

static uint64_t mix_in(uint64_t key, int64_t value) { return random_mix(key + (uint64_t)value); }

/* Rules text can change more, and can look at more. */
static uint64_t text_key_of(const Position *end) {
    const Player *defender = &end->players[ARB_MAGIC_DEFENDING];
    uint64_t key = mix_in(mix_in(mix_in(key_of(end), defender->life), defender->poison),
                          end->players[ARB_MAGIC_ATTACKING].poison);
    key = random_mix(key + mana_key(&end->players[ARB_MAGIC_ATTACKING])) + defender->discards;
    for (Reference at = {0}; position_next(end, &at);) {
        const Permanent *permanent = position_permanent(end, at);
        if (!permanent_is_present(permanent)) {
            key = mix_in(key, creature_is(permanent, STATE_IN_HAND));
            continue;
        }
        key = mix_in(
            mix_in(mix_in(key, permanent->states & ~(uint32_t)ARB_MAGIC_HOME), permanent->copies),
            permanent->bearer.number);
        key = mix_in(mix_in(mix_in(key, permanent->marks[0].count), permanent->marks[1].count),
                     permanent->counters);
        for (const char *letter = creature_is(permanent, STATE_MADE) ? permanent->name : "";
             *letter; letter++)
            key = mix_in(key, *letter + permanent->worth);
    }
    for (const Modifier *modifier = end->modifiers;
         modifier && modifier < end->modifiers + end->modifier_count; modifier++)
        if (modifier->duration != UNTIL_END_OF_TURN && modifier_applies(end, modifier))
            key = mix_in(
                mix_in(mix_in(mix_in(key, modifier->target.number * 2 + modifier->target.role),
                              modifier->source.number),
                       modifier->power),
                modifier->toughness);
    return key;
}

static arb_status search_next_turn(const SwingBack *swing_back, const Position *end,
                                   arb_magic_swing *swing, Refusal *error) {
    Position next = {0};
    Choice replies[2] = {{0}};
    Advice advice = {.choices = replies};
    AttackQuery query = {.position = &next,
                         .budget = swing_back->budget,
                         .settings = swing_back->settings,
                         .keep_life = swing_back->keep_life,
                         .wanted = 1,
                         .only_lethal = true};
    arb_status status = position_copy(end, &next, error);
    if (status == ARB_OK) status = position_next_turn(&next, error);
    if (!position_is_plain(end)) budget_charge(swing_back->budget, TEXT_NODES);
    if (status == ARB_OK) status = attack_tree_search(&query, &advice, error);
    *swing = advice.count > 0 ? ARB_MAGIC_SWING_LETHAL
             : advice.proven  ? ARB_MAGIC_SWING_SAFE
                              : ARB_MAGIC_SWING_UNKNOWN;
    choice_free(&replies[0]);
    position_free(&next);
    return status;
}

arb_status swing_after_combat(SwingBack *swing_back, const Position *end, arb_magic_swing *swing,
                              Refusal *error) {
    uint64_t key = position_is_plain(end) ? key_of(end) : text_key_of(end);
    *swing = swing_recall(swing_back, key);
    if (*swing != ARB_MAGIC_SWING_NONE) return ARB_OK;
    if (!swing_back->known) swing_back->known = calloc(TABLE_SIZE, sizeof(Known));
    if (!swing_back->known) return REFUSE_MEMORY(error);
    TRY(search_next_turn(swing_back, end, swing, error));
    swing_remember(swing_back, key, *swing);
    return ARB_OK;
}

/* There is none once the game is over. */
static arb_status swing_after_result(SwingBack *swing_back, const Position *end,
                                     const Result *result, arb_magic_swing *swing, Refusal *error) {
    if (result->score.lethal || score_ends_attacker(result->score)) return ARB_OK;
    return swing_after_combat(swing_back, end, swing, error);
}

typedef struct {
    SwingBack *swing_back;
    Budget *divisions;
    arb_status status;
    Refusal *error;
} Judgement;

/* Safety comes first, since it counts for more material than any board has. */
static Score score_by_swing(void *data, const Position *end, Score score) {
    Judgement *judgement = data;
    _Atomic uint64_t *drawn = &judgement->swing_back->budget->drawn;
    uint64_t before = atomic_load(drawn);
    arb_magic_swing swing = ARB_MAGIC_SWING_UNKNOWN;
    if (score.lethal || score_ends_attacker(score)) return score;
    if (judgement->status == ARB_OK)
        judgement->status =
            swing_after_combat(judgement->swing_back, end, &swing, judgement->error);
    budget_charge(judgement->divisions, atomic_load(drawn) - before);
    if (swing == ARB_MAGIC_SWING_SAFE) score.material += NEVER / 2;
    if (swing == ARB_MAGIC_SWING_LETHAL) score.material -= NEVER / 2;
    return score;
}

/* Tries every division, within a small budget of its own. One that is cut short cannot overturn the
 * verdict on the division by score, unless the attacker alone divides and has found safety. */
static arb_status divide_for_swing(SwingBack *swing_back, Choice *choice, bool defender,
                                   Position *position, bool *sure, Refusal *error) {
    Budget budget;
    budget_start(&budget, NULL, NULL, DIVISION_NODES);
    Quota quota = {&budget};
    Judgement judgement = {swing_back, &budget, ARB_OK, error};
    Result result = {0};
    arb_magic_swing swing = ARB_MAGIC_SWING_NONE;
    arb_status status = choice_declare(choice, swing_back->position, position, error);
    if (status == ARB_OK)
        status = play_by_steps_for(position, (Objective){score_by_swing, &judgement}, 0, &quota,
                                   &result, error);
    if (status == ARB_OK) status = judgement.status;
    if (status == ARB_OK) status = swing_after_result(swing_back, position, &result, &swing, error);
    quota_close(&quota);
    budget_charge(swing_back->budget, atomic_load(&budget.drawn));
    *sure = result.proven || (!defender && swing <= ARB_MAGIC_SWING_SAFE);
    if (status == ARB_OK && *sure && swing == ARB_MAGIC_SWING_SAFE && choice->swing != swing) {
        choice->careful = result;
    } else {
        result_free(&result);
    }
    if (*sure) choice->swing = swing;
    return status;
}

typedef struct {
    bool attacker, defender;
} Choosers;

/* Who has a choice to make in the combat. It marks the attackers `blocked` as it goes, to see a
 * second blocker. */
static Choosers find_choosers(Position *played, const Result *result) {
    if (!position_is_plain(played))
        return (Choosers){result->chose[ARB_MAGIC_ATTACKING], result->chose[ARB_MAGIC_DEFENDING]};
    Choosers choosers = {0};
    const Player *defender = &played->players[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < defender->creature_count; at++) {
        const Permanent *blocker = &defender->creatures[at];
        if (!blocker->blocks) continue;
        Permanent *attacker =
            position_permanent(played, (Reference){ARB_MAGIC_ATTACKING, blocker->blocks});
        choosers.attacker |= attacker->blocked || attacker->band ||
                             permanent_can(attacker, CAN_DAMAGE_PAST_BLOCKERS);
        choosers.defender |= permanent_can(blocker, CAN_DIVIDE_DAMAGE);
        attacker->blocked = true;
    }
    return choosers;
}

static arb_status try_divisions(SwingBack *swing_back, Choice *choice, Position *played,
                                const Result *result, Refusal *error) {
    Choosers choosers = find_choosers(played, result);
    bool settled = choosers.defender ? result->score.lethal && result->proven
                                     : !choosers.attacker || choice->swing <= ARB_MAGIC_SWING_SAFE;
    uint64_t pairs = (uint64_t)played->players[ARB_MAGIC_ATTACKING].creature_count *
                     played->players[ARB_MAGIC_DEFENDING].creature_count;
    bool sure = settled;
    if (!settled && pairs < DIVISION_NODES)
        TRY(divide_for_swing(swing_back, choice, choosers.defender, played, &sure, error));
    choice->divisions_untried = !sure && choice->swing == ARB_MAGIC_SWING_LETHAL;
    if (!sure && !choice->divisions_untried) choice->swing = ARB_MAGIC_SWING_UNKNOWN;
    return ARB_OK;
}

arb_status swing_after_blocks(SwingBack *swing_back, Choice *choice, Refusal *error) {
    Position position = {0};
    Result result = {0};
    Quota quota = replay_quota(swing_back->budget);
    choice->swing = ARB_MAGIC_SWING_NONE;
    result_free(&choice->careful);
    arb_status status = choice_declare(choice, swing_back->position, &position, error);
    if (status == ARB_OK) status = referee_play(&position, 0, &quota, &result, error);
    if (!position_is_plain(&position))
        budget_charge(swing_back->budget,
                      TEXT_NODES + (quota.nodes < REPLAY_NODES ? REPLAY_NODES - quota.nodes : 0));
    if (status == ARB_OK)
        status = swing_after_result(swing_back, &position, &result, &choice->swing, error);
    if (status == ARB_OK) status = try_divisions(swing_back, choice, &position, &result, error);
    result_free(&result);
    position_free(&position);
    return status;
}

arb_status swing_after_trial(SwingBack *swing_back, Choice *choice, Choice *trial, Refusal *error) {
    Care *costliest = &choice->costliest;
    TRY(swing_after_blocks(swing_back, trial, error));
    if (trial->swing != ARB_MAGIC_SWING_NONE) choice->swing = trial->swing;
    if (!choice_is_careful(trial)) return ARB_OK;
    choice->needs_care = true;
    if (costliest->blocks && score_compare(trial->careful.score, costliest->result.score) >= 0)
        return ARB_OK;
    TRY(choice_keep_blocks(&costliest->blocks, trial, swing_back->position, error));
    result_free(&costliest->result);
    costliest->result = trial->careful;
    trial->careful = (Result){0};
    return ARB_OK;
}
