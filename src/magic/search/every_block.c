#include "magic/search/every_block.h"

#include "magic/rules/by_steps.h"
#include "magic/rules/declare/requirements.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    const BlockQuery *query;
    Advice *advice;
    Position attacked; /* after the triggers of attacking, which the blocks are declared in */
    DeclaredAttack declared;
    Block *plan;
    Position played;
    bool exact; /* every combat so far was */
} Enumeration;

static bool advance(const Attack *attack, Block *block) {
    if (block->band > 0 && ++block->copy < attack->bands[block->band - 1].count) return true;
    *block = (Block){block->band < attack->band_count ? block->band + 1 : 0, 0};
    return block->band > 0;
}

/* Equal blockers stand in falling order, so that no plan comes twice. False after the last. */
static bool next_plan(const Attack *attack, Block *plan) {
    const Partition *blockers = attack->blockers;
    for (const Kind *kind = blockers->kinds; kind < blockers->kinds + blockers->kind_count;
         kind++) {
        for (Block *block = plan + kind->first; block < plan + kind->first + kind->count; block++) {
            if (!advance(attack, block)) continue;
            for (Block *earlier = plan + kind->first; earlier < block; earlier++) *earlier = *block;
            return true;
        }
    }
    return false;
}

/* Whether the equal attacker before this one has at least its blockers, compared kind by kind. */
static bool follows_its_equal(const Partition *blockers, const Block *plan, Block attacker) {
    for (const Kind *kind = blockers->kinds; kind < blockers->kinds + blockers->kind_count;
         kind++) {
        int64_t more = 0;
        for (const Block *block = plan + kind->first; block < plan + kind->first + kind->count;
             block++)
            if (block->band == attacker.band)
                more += (block->copy + 1 == attacker.copy) - (block->copy == attacker.copy);
        if (more != 0) return more > 0;
    }
    return true;
}

/* Of the plans that differ by a swap of equal attackers, just one is. */
static bool is_canonical(const Partition *blockers, const Block *plan) {
    for (const Block *block = plan; block < plan + blockers->creature_count; block++)
        if (block->copy > 0 && !follows_its_equal(blockers, plan, *block)) return false;
    return true;
}

static bool is_better(const Position *position, const Choice *one, const Choice *other) {
    int order = score_compare_finely(one->result.score, other->result.score);
    return order ? order < 0
                 : choice_blocker_count(position, one) < choice_blocker_count(position, other);
}

/* A loss is certain while all the blocks so far lose in the same way. */
static void note_loss(Enumeration *enumeration, const Result *result) {
    const Player *defender = &enumeration->query->position->players[ARB_MAGIC_DEFENDING];
    Advice *advice = enumeration->advice;
    int64_t amount = result->loss == ARB_MAGIC_LOSS_BY_POISON
                         ? result->poison - defender->poison
                         : defender->life - result->life[ARB_MAGIC_DEFENDING];
    bool first = advice->count == 0;
    advice->certain_loss =
        first || advice->certain_loss == result->loss ? result->loss : ARB_MAGIC_NO_LOSS;
    advice->certain_amount = first ? amount : least_of(advice->certain_amount, amount);
}

/* Takes over the choice. */
static void rank(Enumeration *enumeration, Choice choice) {
    Advice *advice = enumeration->advice;
    size_t place = advice->count;
    while (place > 0 &&
           is_better(enumeration->query->position, &choice, &advice->choices[place - 1]))
        place--;
    advice_insert(advice, place, choice, enumeration->query->wanted);
    if (advice->count > 1 && advice->choices[advice->count - 1].result.score.lethal)
        choice_free(&advice->choices[--advice->count]);
}

static arb_status play_choice(Enumeration *enumeration, Choice *choice, Refusal *error) {
    const BlockQuery *query = enumeration->query;
    const Player *attacker = &query->position->players[ARB_MAGIC_ATTACKING];
    /* An attacker that a trigger has killed is not in the partition, and still attacked. */
    for (size_t at = 0; at < attacker->creature_count; at++)
        choice->attacks[at] = creature_attacks(&attacker->creatures[at]);
    TRY(choice_declare(choice, query->position, &enumeration->played, error));
    TRY(referee_check(&enumeration->played, error));
    Result result;
    arb_status status =
        referee_play(&enumeration->played, query->keep_life, query->quota, &result, error);
    if (status == ARB_OK) note_loss(enumeration, &result);
    choice->result = (Result){result.score, .proven = result.proven};
    enumeration->exact &= result.proven;
    result_free(&result);
    return status;
}

static arb_status try_plan(Enumeration *enumeration, Refusal *error) {
    Choice choice;
    arb_status status =
        choice_make(&choice, &enumeration->declared.attack, enumeration->plan, error);
    if (status == ARB_OK) status = play_choice(enumeration, &choice, error);
    if (status == ARB_OK) {
        rank(enumeration, choice);
    } else {
        choice_free(&choice);
    }
    return status == ARB_ILLEGAL ? ARB_OK : status;
}

static bool has_enough(const Enumeration *enumeration) {
    const Advice *advice = enumeration->advice;
    return advice->count > 0 && advice->choices->result.proven &&
           score_compare(advice->choices->result.score, enumeration->query->enough) <= 0;
}

/* Clears `proven` if it stops before the last plan. */
static arb_status try_all_plans(Enumeration *enumeration, Refusal *error) {
    const Attack *attack = &enumeration->declared.attack;
    uint64_t blockers = attack->blockers->creature_count;
    uint64_t cost =
        16 + 2 * attack->attackers->player->creature_count + blockers * (2 + blockers / 16);
    do {
        if (has_enough(enumeration) || !quota_spend(enumeration->query->quota, cost)) return ARB_OK;
        if (is_canonical(attack->blockers, enumeration->plan)) TRY(try_plan(enumeration, error));
    } while (next_plan(attack, enumeration->plan));
    enumeration->advice->proven = enumeration->exact;
    return ARB_OK;
}

/* No blocks kill more than all of the attacking player's creatures. */
static Score least_possible(const Player *attacker) {
    Score least = {.material = -1};
    for (size_t at = 0; at < attacker->creature_count; at++)
        least.material -= attacker->creatures[at].worth;
    return least;
}

static arb_status enumerate(Enumeration *enumeration, Refusal *error) {
    const BlockQuery *query = enumeration->query;
    Advice *advice = enumeration->advice;
    TRY(position_copy(query->position, &enumeration->attacked, error));
    TRY(play_attack_step(&enumeration->attacked, error));
    TRY(declared_attack_make(&enumeration->attacked, &enumeration->declared, error));
    enumeration->plan = calloc(enumeration->declared.blockers.creature_count + 1, sizeof(Block));
    if (!enumeration->plan) return REFUSE_MEMORY(error);
    TRY(try_all_plans(enumeration, error));
    if (advice->count == 0) {
        int64_t met;
        TRY(requirements_find(&enumeration->declared.attack, &met, enumeration->plan, NULL, error));
        TRY(try_plan(enumeration, error));
    }
    assert(advice->count > 0);
    if (!advice->proven) advice->certain_loss = ARB_MAGIC_NO_LOSS;
    if (advice->certain_loss == ARB_MAGIC_NO_LOSS ||
        advice->certain_loss == ARB_MAGIC_LOSS_BY_COMMANDER)
        advice->certain_amount = 0;
    advice->bound = advice->proven ? advice->choices->result.score
                                   : least_possible(&query->position->players[ARB_MAGIC_ATTACKING]);
    return ARB_OK;
}

arb_status every_block_search(const BlockQuery *query, Advice *advice, Refusal *error) {
    Enumeration enumeration = {query, advice, .exact = true};
    arb_status status = enumerate(&enumeration, error);
    free(enumeration.plan);
    declared_attack_free(&enumeration.declared);
    position_free(&enumeration.attacked);
    position_free(&enumeration.played);
    return status;
}
