#include "briscola/player/judge.h"

const Effort briscola_expert_effort = {BY_NETWORK, .memory = TRICK_COUNT, .tricks = 3,
                                       .least_deals = 64, .nodes = 14000};

Random briscola_sight_random(const Sight *sight, const arb_search *search, uint64_t purpose) {
    uint64_t key = random_mix(sight->hand) + sight->actual.gone + (purpose << ARB_DECK_SIZE);
    return random_stream(search ? search->seed : 0, key);
}

static Judgement judge_hidden(const Network *network, const Sight *sight, const Effort *effort,
                              const arb_search *search) {
    Belief belief;
    briscola_belief(network, sight, effort->memory, &belief);
    if (sight->actual.count >= ENDING_FROM && effort->playout == BY_NETWORK && effort->tricks > 0)
        return briscola_judge_ending(network, sight, &belief);

    Random random = briscola_sight_random(sight, search, 0);
    Dealer dealer;
    Budget budget;
    Quota quota = {&budget};
    briscola_dealer_start(&dealer, &belief, &random);
    budget_start(&budget, search, "playing out deals", effort->nodes);
    Judgement judgement = briscola_judge_samples(network, sight, effort, &dealer, &quota);
    quota_close(&quota);
    return judgement;
}

static bool better(const Estimate *one, const Estimate *other) {
    return one->value != other->value ? one->value > other->value : one->merit > other->merit;
}

static void sort(Judgement *judgement) {
    Estimate *cards = judgement->cards;
    for (int i = 1; i < judgement->count; i++) {
        for (int j = i; j > 0 && better(&cards[j], &cards[j - 1]); j--) {
            Estimate moved = cards[j];
            cards[j] = cards[j - 1];
            cards[j - 1] = moved;
        }
    }
}

Judgement briscola_judge(const Network *network, const Sight *sight, const Effort *effort,
                         const arb_search *search) {
    const Scene *actual = &sight->actual;
    Judgement judgement =
        actual->count >= OPEN_FROM
            ? briscola_judge_open(sight_scene(sight), sight->hand, sight_other_hand(sight))
            : judge_hidden(network, sight, effort, search);
    sort(&judgement);
    if (!scene_decided(actual)) return judgement;

    /* The cards are in order of points, and the result is the same for all. */
    judgement.exact = true;
    for (int i = 0; i < judgement.count; i++) {
        judgement.cards[i].value = actual->needs[actual->mover] <= 0 ? VALUE_WIN : -VALUE_WIN;
        judgement.cards[i].noise = 0;
    }
    return judgement;
}

int briscola_chance(Value value, bool exact) {
    int chance = ((value + VALUE_WIN) * ARB_CERTAIN + VALUE_WIN) / (2 * VALUE_WIN);
    int margin = !exact;
    return chance < margin ? margin : chance > ARB_CERTAIN - margin ? ARB_CERTAIN - margin : chance;
}
