#include "rules_twin.h"

#include <stdlib.h>
#include <string.h>

/* 0 for the strongest. */
static int place_in_order(arb_card card, unsigned rules) {
    const char *order = rules & ARB_RULE_BISCA ? "A7KJQ65432" : "A3KQJ76542";
    return (int)(strchr(order, arb_briscola_card_name(card, ARB_FRENCH_DECK)[0]) - order);
}

int twin_points(arb_card card, unsigned rules) {
    static const int points[ARB_RANK_COUNT] = {11, 10, 4, 3, 2};
    return points[place_in_order(card, rules)];
}

int twin_taker(const arb_card *trick, int count, arb_suit trump, unsigned rules) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        bool follows = card_suit(trick[i]) == card_suit(trick[best]);
        if (follows ? place_in_order(trick[i], rules) < place_in_order(trick[best], rules)
                    : card_suit(trick[i]) == trump)
            best = i;
    }
    return best;
}

/* Without a memory of the positions met, a whole deal would take years. */
enum { MEMO_SIZE = 1 << 21 };

typedef struct {
    arb_cards leader, follower;
    int drawn, value;
} Memo;

typedef struct {
    const arb_briscola_game *game;
    Memo *memos;
    size_t memo_count;
} Minimax;

static int leader_takes(const Minimax *search, arb_cards leader, arb_cards follower, int drawn,
                        int left);

static int after_trick(const Minimax *search, arb_cards leader, arb_cards follower, int drawn,
                       int left, const arb_card trick[2]) {
    const arb_briscola_game *game = search->game;
    int points = twin_points(trick[0], game->rules) + twin_points(trick[1], game->rules);
    int taker = twin_taker(trick, 2, game->trump, game->rules);
    arb_cards hands[2] = {leader & ~card_bit(trick[0]), follower & ~card_bit(trick[1])};
    if (drawn < game->stock_count) {
        hands[taker] |= card_bit(game->stock[drawn++]);
        hands[!taker] |= card_bit(game->stock[drawn++]);
    }
    int takers = points + leader_takes(search, hands[taker], hands[!taker], drawn, left - points);
    return taker == 0 ? takers : left - takers;
}

static int after_lead(const Minimax *search, arb_cards leader, arb_cards follower, int drawn,
                      int left, arb_card lead) {
    int worst = left;
    for (arb_cards rest = follower; rest; rest &= rest - 1) {
        arb_card trick[2] = {lead, cards_first(rest)};
        int value = after_trick(search, leader, follower, drawn, left, trick);
        if (value < worst) worst = value;
    }
    return worst;
}

static int leader_takes(const Minimax *search, arb_cards leader, arb_cards follower, int drawn,
                        int left) {
    Memo *memo = &search->memos[random_mix(random_mix(leader) + follower) % search->memo_count];
    if (memo->leader == leader && memo->follower == follower && memo->drawn == drawn)
        return memo->value;
    int best = 0;
    for (arb_cards rest = leader; rest; rest &= rest - 1) {
        int value = after_lead(search, leader, follower, drawn, left, cards_first(rest));
        if (value > best) best = value;
    }
    *memo = (Memo){leader, follower, drawn, best};
    return best;
}

int twin_value(const arb_briscola_game *game, arb_card card) {
    Minimax search = {game, .memo_count = MEMO_SIZE >> (game->drawn / 4)};
    search.memos = calloc(search.memo_count, sizeof(Memo));
    if (!search.memos) abort();
    arb_cards mine = game->hands[game->to_move], theirs = game->hands[!game->to_move];
    int left = ARB_DECK_POINTS - game->points[0] - game->points[1], value;
    if (game->played_count % 2 == 0) {
        value = after_lead(&search, mine, theirs, game->drawn, left, card);
    } else {
        arb_card trick[2] = {game->played[game->played_count - 1], card};
        value = left - after_trick(&search, theirs, mine, game->drawn, left, trick);
    }
    free(search.memos);
    return value;
}

arb_card any_card_of(arb_cards cards, Random *random) {
    for (uint32_t skip = random_below(random, (uint32_t)cards_count(cards)); skip > 0; skip--)
        cards &= cards - 1;
    return cards_first(cards);
}

arb_briscola_game random_game(int seats, unsigned rules, uint64_t number, int played,
                              arb_briscola_deal *deal) {
    Random random = {number};
    arb_briscola_game game;
    if (arb_briscola_shuffle(seats, 1, number, deal, NULL) != ARB_OK) abort();
    deal->rules = rules;
    deal->leader = (int)random_below(&random, (uint32_t)seats);
    if (arb_briscola_start(deal, &game, NULL) != ARB_OK) abort();
    while (game.played_count < played && !is_over(&game)) {
        if (random_below(&random, 4) == 0) arb_briscola_play(&game, ARB_SWAP, NULL);
        arb_card card = any_card_of(game.hands[game.to_move], &random);
        if (arb_briscola_play(&game, card, NULL) != ARB_OK) abort();
    }
    return game;
}
