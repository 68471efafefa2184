#include "rounds.h"

static void shuffle(Random *random, arb_card *deck, uint32_t count, arb_card first) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = random_below(random, i + 1);
        deck[i] = other < i ? deck[other] : 0;
        deck[other] = (arb_card)(first + i);
    }
}

/* One round in ten is played for points, and two between two sides are a match's second. */
static void choose_goal(Random *random, Opening *opening) {
    uint32_t kind = random_below(random, 10);
    opening->carried = (int)random_below(random, WINNING_POINTS);
    opening->carried += (int)random_below(random, WINNING_POINTS);
    if (kind <= 2 && opening->seats != 3) opening->round = ARB_SECOND_ROUND;
    if (kind == 0) opening->round = ARB_FIRST_ROUND;
}

/* A network that knew only its own copies would lean on habits that no person shares. So in four
 * rounds of five, each seat but one is as likely to play in some other way. */
static void choose_company(Random *random, World *world) {
    static const uint8_t STYLES[] = {HALF_BY_RULE, HALF_BY_RULE, HALF_BY_RULE, ALL_BY_RULE,
                                     ALL_BY_RULE,  CARELESSLY,   CARELESSLY,   AS_NOVICE};
    uint32_t seats = world->state.now.seats;
    if (random_below(random, 5) == 0) return;
    for (uint32_t seat = 0, learner = random_below(random, seats); seat < seats; seat++)
        if (seat != learner && random_below(random, 2))
            world->styles[seat] = STYLES[random_below(random, sizeof STYLES)];
}

World round_deal(const Shape *shape, Random *random, arb_card deck[ARB_DECK_SIZE]) {
    int seats = shape->for_two ? 2 : random_below(random, 8) ? 4 : 3;
    arb_card left_out = (arb_card)(ARB_DECK_SIZE % seats); /* so many from the lowest: a 2 */
    uint32_t count = ARB_DECK_SIZE - (uint32_t)left_out;
    shuffle(random, deck, count, left_out);
    Opening opening = {seats, .turn_up = deck[count - 1], .left_out = card_bit(left_out) - 1};
    choose_goal(random, &opening);
    World world = {briscola_state_start(&opening), .stock = deck};
    for (int i = 0; i < ARB_HAND_SIZE; i++) world_draw(&world, 0);
    if (seats > 2) choose_company(random, &world);
    return world;
}
