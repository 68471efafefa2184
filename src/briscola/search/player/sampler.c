#include "briscola/search/player/sampler.h"

#include "briscola/search/player/heuristics.h"

/* Past these, which only a belief at odds with itself reaches, a deal is taken as it comes. */
enum { MOST_CLASHES = 256, MOST_FALSE_SIGNALS = 4096 };

void briscola_sampler_start(Sampler *sampler, const InfoState *info, const Belief *belief,
                            Random random) {
    sampler->info = info;
    sampler->belief = belief;
    sampler->place = (uint32_t)random_next(&random);
    sampler->random = random;
    for (int other = 0; other < belief->count; other++) {
        const HandBelief *hand = &belief->hands[other];
        uint32_t sum = 0;
        for (int i = 0; i < hand->pair_count * GUESSED_STYLES; i++)
            sampler->running[other][i] = sum +=
                hand->weights[i / GUESSED_STYLES][i % GUESSED_STYLES];
    }
}

/* A pair and a style. For the next seat, steps of the golden ratio cover them more evenly than
 * chance would. */
static int draw_entry(Sampler *sampler, int other) {
    const uint32_t *running = sampler->running[other];
    int count = sampler->belief->hands[other].pair_count * GUESSED_STYLES, low = 0;
    uint32_t place = other == 0 ? (sampler->place += UINT32_C(0x9E3779B9))
                                : (uint32_t)random_next(&sampler->random);
    uint32_t target = (uint32_t)((uint64_t)place * running[count - 1] >> 32);
    for (int span = count; span > 1; span -= span / 2)
        low += running[low + span / 2 - 1] <= target ? span / 2 : 0;
    return low;
}

static void deal_pair(Sampler *sampler, int other, World *world) {
    const HandBelief *hand = &sampler->belief->hands[other];
    int entry = draw_entry(sampler, other);
    world->hands[hand->seat] = hand->pairs[entry / GUESSED_STYLES];
    world->styles[hand->seat] = (uint8_t)(entry % GUESSED_STYLES);
}

/* The partner's signal speaks of its drawn card too, so that is dealt with the pair. */
static void deal_signalled(Sampler *sampler, World *world) {
    enum { PARTNER = 1 };
    const HandBelief *belief = &sampler->belief->hands[PARTNER];
    arb_cards *hand = &world->hands[belief->seat];
    for (int tries = 0; tries < MOST_FALSE_SIGNALS; tries++) {
        deal_pair(sampler, PARTNER, world);
        if (belief->has_drawn)
            *hand |=
                card_bit(briscola_random_card(sampler->belief->unseen & ~*hand, &sampler->random));
        if (briscola_signal(*hand, world->state.now.trump, 0) == sampler->info->partner_signal)
            return;
    }
}

/* Returns the cards that two hands would both have. */
static arb_cards deal_pairs(Sampler *sampler, World *world) {
    const Belief *belief = sampler->belief;
    arb_cards dealt = 0, twice = 0;
    for (int other = 0; other < belief->count; other++) {
        if (belief->count == 3 && other == 1 && sampler->info->partner_signal != NO_SIGNAL) {
            deal_signalled(sampler, world);
        } else {
            deal_pair(sampler, other, world);
        }
        twice |= dealt & world->hands[belief->hands[other].seat];
        dealt |= world->hands[belief->hands[other].seat];
    }
    return twice;
}

static void swap_in(Random *random, arb_card *cards, int count, int place) {
    int other = place + (int)random_below(random, (uint32_t)(count - place));
    arb_card card = cards[other];
    cards[other] = cards[place];
    cards[place] = card;
}

World briscola_sample_world(Sampler *sampler, int depth, arb_card stock[ARB_DECK_SIZE]) {
    const Belief *belief = sampler->belief;
    World world = {*info_now(sampler->info), .stock = stock};
    world.hands[world.state.now.mover] = sampler->info->hand;
    arb_cards twice = deal_pairs(sampler, &world), rest = belief->unseen;
    for (int tries = 0; twice && tries < MOST_CLASHES; tries++) twice = deal_pairs(sampler, &world);
    for (int other = 0; other < belief->count; other++)
        rest &= ~(world.hands[belief->hands[other].seat] &= ~twice);
    int count = list_cards(rest, stock);
    for (const HandBelief *hand = belief->hands; hand < belief->hands + belief->count; hand++) {
        for (int held = cards_count(world.hands[hand->seat]); held < 2 + hand->has_drawn; held++) {
            swap_in(&sampler->random, stock, count, 0);
            world.hands[hand->seat] |= card_bit(stock[0]);
            stock[0] = stock[--count];
        }
    }
    for (int i = 0; i < depth && i < count - 1; i++) swap_in(&sampler->random, stock, count, i);
    assert(briscola_world_ok(&world));
    return world;
}
