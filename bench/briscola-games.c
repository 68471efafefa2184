/* Random two-player games, shuffle included: by arb_briscola_play_out, by arb_briscola_play card by
 * card, and in a bare bitboard loop. Prints the CPU seconds that each takes over the same games.
 * Usage: bench-briscola-games GAMES */
#include "briscola/rules/shuffle.h"
#include "core/random.h"

#include <arbitro/briscola.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SEED = 1 };

/* All three pick alike, so their points must agree. */
static inline arb_card pick(arb_cards hand, uint32_t held, Random *random) {
    arb_cards second = hand & (hand - 1), choices[] = {hand, second, second & (second - 1)};
    return cards_first(choices[random_below(random, held)]);
}

static uint32_t held_in(int trick) { return trick < 18 ? 3 : 20 - (uint32_t)trick; }

static void start(uint64_t number, arb_briscola_game *game) {
    arb_briscola_deal deal;
    if (arb_briscola_shuffle(2, SEED, number, &deal, NULL) != ARB_OK) abort();
    if (arb_briscola_start(&deal, game, NULL) != ARB_OK) abort();
}

static int played_out(uint64_t number, Random *random) {
    arb_briscola_game game;
    start(number, &game);
    arb_briscola_play_out(&game, random->state);
    return game.points[0];
}

static int card_by_card(uint64_t number, Random *random) {
    arb_briscola_game game;
    start(number, &game);
    for (int trick = 0; trick < 20; trick++) {
        arb_card led = pick(game.hands[game.to_move], held_in(trick), random);
        if (arb_briscola_play(&game, led, NULL) != ARB_OK) abort();
        arb_card reply = pick(game.hands[game.to_move], held_in(trick), random);
        if (arb_briscola_play(&game, reply, NULL) != ARB_OK) abort();
    }
    return game.points[0];
}

/* Checks nothing and keeps no history. */
static int bare(uint64_t number, Random *random) {
    arb_card deck[ARB_DECK_SIZE];
    arb_cards hands[2] = {0};
    int points[2] = {0}, leader = 0;
    briscola_shuffle(SEED, number, deck);
    for (int i = 0; i < 6; i++) hands[i / 3] |= card_bit(deck[i]);
    arb_suit trump = card_suit(deck[ARB_DECK_SIZE - 1]);
    for (int trick = 0, drawn = 6; trick < 20; trick++) {
        arb_card led = pick(hands[leader], held_in(trick), random);
        arb_card reply = pick(hands[!leader], held_in(trick), random);
        hands[leader] ^= card_bit(led);
        hands[!leader] ^= card_bit(reply);
        leader ^= card_beats(reply, led, trump);
        points[leader] += card_points(led) + card_points(reply);
        if (drawn == ARB_DECK_SIZE) continue;
        hands[leader] |= card_bit(deck[drawn++]);
        hands[!leader] |= card_bit(deck[drawn++]);
    }
    return points[0];
}

static int64_t measure(int (*play)(uint64_t number, Random *random), uint64_t games) {
    int64_t points = 0;
    clock_t began = clock();
    for (uint64_t number = 0; number < games; number++) points += play(number, &(Random){number});
    printf("%f\n", (double)(clock() - began) / CLOCKS_PER_SEC);
    return points;
}

int main(int count, char **words) {
    uint64_t games = count > 1 ? strtoull(words[1], NULL, 10) : 1000000;
    int64_t points = measure(played_out, games);
    if (measure(card_by_card, games) == points && measure(bare, games) == points) return 0;
    fputs("the loops disagree\n", stderr);
    return 1;
}
