/* The last three tricks, when each seat knows the other's hand. */
#include "briscola/player/judge.h"

static Value value_against_careless(const World *world, int me);

static Value careless_after(World world, arb_card card, int me) {
    world_play(&world, card);
    return value_against_careless(&world, me);
}

/* The other seat plays at random. */
static Value value_against_careless(const World *world, int me) {
    arb_cards hand = world->hands[world->scene.mover];
    if (!hand) return briscola_scene_value(&world->scene, me, 0);
    Value best = -VALUE_WIN, sum = 0;
    for (arb_cards rest = hand; rest; rest &= rest - 1) {
        Value value = careless_after(*world, cards_first(rest), me);
        sum += value;
        if (value > best) best = value;
    }
    return world->scene.mover == me ? best : sum / cards_count(hand);
}

static int final_lead(World world, arb_card card, int me) {
    world_play(&world, card);
    const Scene *scene = &world.scene;
    int gap = briscola_ending_gap(scene, world.hands[scene->mover], world.hands[!scene->mover]);
    return scene->needs[!me] - scene->needs[me] + (scene->mover == me ? gap : -gap);
}

Judgement briscola_judge_open(const Scene *scene, arb_cards mine, arb_cards theirs) {
    enum { LEADS = 8 * ARB_DECK_POINTS };
    int me = scene->mover, lead_now = scene->needs[!me] - scene->needs[me];
    World world = {*scene};
    world.hands[me] = mine;
    world.hands[!me] = theirs;
    Judgement judgement = {.exact = true};
    for (; mine; mine &= mine - 1) {
        arb_card card = cards_first(mine);
        int lead = final_lead(world, card, me);
        Estimate *estimate = &judgement.cards[judgement.count++];
        *estimate = (Estimate){card, briscola_scene_value(scene, me, lead - lead_now), 0, lead};

        /* A round that best play cannot win may still be won by leaving room for a slip. */
        if (!scene->for_points && estimate->value < VALUE_WIN)
            estimate->merit += LEADS * careless_after(world, card, me);
    }
    return judgement;
}
