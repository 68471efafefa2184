#include "briscola/search/solver/solve.h"

#include "briscola/rules/referee.h"
#include "briscola/search/solver/tablebase.h"
#include "core/search.h"

#include <assert.h>

typedef struct {
    Tablebase base;
    uint8_t place_of[ARB_DECK_SIZE];
    int first_trick;
    int points; /* that are still to be taken */
} Solver;

/* The cards in hand, the card led, and the stock. */
static int list_cards(const Table *game, arb_card cards[ARB_DECK_SIZE]) {
    int count = 0;
    for (arb_cards held = game->hands[0] | game->hands[1]; held; held &= held - 1)
        cards[count++] = cards_first(held);
    if (game_cards_down(game) > 0) cards[count++] = game->played[game->played_count - 1];
    for (int i = game->drawn; i < game->stock_count; i++) cards[count++] = game->stock[i];
    return count;
}

static void place_cards(const Table *game, const arb_card *cards, Solver *solver) {
    Tablebase *base = &solver->base;
    for (int place = 0; place < base->card_count; place++) {
        arb_card led = card_counterpart(game->rules, cards[place]);
        solver->place_of[cards[place]] = (uint8_t)place;
        solver->points += card_points(led);
        base->points[place] = (uint8_t)card_points(led);
        for (int reply = 0; reply < base->card_count; reply++)
            if (card_beats(card_counterpart(game->rules, cards[reply]), led, game->trump))
                base->beaten_by[place] |= card_bit((arb_card)reply);
    }
}

/* Takes in as many stages as the budget pays for, and returns their positions. */
static uint64_t set_horizon(Tablebase *base, const arb_search *search) {
    Budget budget;
    budget_start(&budget, search, "solving", UINT64_MAX);
    Quota quota = {&budget};
    base->horizon = FIRST_STAGE;
    while (base->horizon <= base->card_count &&
           quota_spend(&quota, tablebase_stage_size(base->horizon)))
        base->horizon += 2;
    quota_close(&quota);
    return budget.drawn;
}

/* The most points that can be left at the horizon: the later cards, and two kept by each player. */
static int points_past_horizon(const Tablebase *base) {
    if (base->horizon > base->card_count) return 0;
    int points = 0, kept = 0;
    for (int place = base->horizon; place < base->card_count; place++)
        points += base->points[place];
    for (int worth = card_points(ARB_ACE); worth > 0; worth--)
        for (int place = 0; place < base->horizon && kept < 4; place++)
            if (base->points[place] == worth) points += worth, kept++;
    return points;
}

static arb_cards older_places(const Solver *solver, arb_cards hand, int stage) {
    arb_cards places = 0;
    for (; hand; hand &= hand - 1) places |= card_bit(solver->place_of[cards_first(hand)]);
    return places & (card_bit((arb_card)stage) - 1);
}

static int margin_after(const Solver *solver, const Table *game, arb_card card);

/* By how many points the seat to move beats the other from here on. */
static int margin_of(const Solver *solver, const Table *game) {
    arb_cards hand = game->hands[game->to_move];
    if (game_cards_down(game) == 0 && cards_count(hand) > 1) {
        int stage = FIRST_STAGE + 2 * (game->trick_count - solver->first_trick - 1);
        return tablebase_margin(&solver->base, stage, older_places(solver, hand, stage),
                                older_places(solver, game->hands[!game->to_move], stage));
    }
    int best = hand ? -ARB_DECK_POINTS : 0;
    for (; hand; hand &= hand - 1) {
        int margin = margin_after(solver, game, cards_first(hand));
        if (margin > best) best = margin;
    }
    return best;
}

static int margin_after(const Solver *solver, const Table *game, arb_card card) {
    int me = game->to_move;
    Table next = *game;
    briscola_play(&next, card, NULL);
    int gain = next.points[me] - game->points[me] - (next.points[!me] - game->points[!me]);
    return next.to_move == me ? gain + margin_of(solver, &next) : gain - margin_of(solver, &next);
}

typedef struct {
    arb_card card;
    int margin;
} Move;

/* Of equal cards, the one that a person would part with first. */
static bool comes_before(const Table *game, Move one, Move other) {
    if (one.margin != other.margin) return one.margin > other.margin;
    bool trumps[] = {card_suit(one.card) == game->trump, card_suit(other.card) == game->trump};
    if (trumps[0] != trumps[1]) return trumps[1];
    return card_rank(card_counterpart(game->rules, one.card)) <
           card_rank(card_counterpart(game->rules, other.card));
}

static int rank_moves(const Solver *solver, const Table *game, Move moves[ARB_HAND_SIZE]) {
    int count = 0;
    for (arb_cards hand = game->hands[game->to_move]; hand; hand &= hand - 1) {
        Move move = {cards_first(hand), margin_after(solver, game, cards_first(hand))};
        int at = count++;
        for (; at > 0 && comes_before(game, move, moves[at - 1]); at--) moves[at] = moves[at - 1];
        moves[at] = move;
    }
    return count;
}

static void read_solution(const Solver *solver, Table game, arb_briscola_solution *solution) {
    Move moves[ARB_HAND_SIZE] = {{0}};
    game.rules &= VARIANTS; /* points are counted to the last card, and not only to 61 */
    int doubt = points_past_horizon(&solver->base);
    solution->proven = solver->base.horizon > solver->base.card_count;
    solution->value_count = rank_moves(solver, &game, moves);
    for (int i = 0; i < solution->value_count; i++) {
        int least = (solver->points + moves[i].margin - doubt + 1) / 2;
        int most = (solver->points + moves[i].margin + doubt) / 2;
        solution->values[i] = (arb_briscola_value){moves[i].card, least > 0 ? least : 0,
                                                   most < solver->points ? most : solver->points};
    }
    do {
        solution->line[solution->line_count++] = moves[0].card;
        briscola_play(&game, moves[0].card, NULL);
    } while (solution->proven && rank_moves(solver, &game, moves) > 0);
}

arb_status briscola_solve(const Table *game, const arb_search *search,
                          arb_briscola_solution *solution, Refusal *error) {

    if (game->seats != 2)
        return REFUSE(error, ARB_ILLEGAL, "solving-needs-two-seats",
                      "only a game of two players can be solved, not of {seats}", game->seats);
    if (game_over(game)) return REFUSE(error, ARB_ILLEGAL, "game-over", "the game is over");
    if (briscola_may_still_swap(game))
        return REFUSE(error, ARB_ILLEGAL, "solving-with-swap-open",
                      "a game cannot be solved while the turn-up may still be exchanged");
    assert(briscola_game_ok(game));
    arb_card cards[ARB_DECK_SIZE];
    Solver solver = {.base.card_count = list_cards(game, cards), .first_trick = game->trick_count};
    place_cards(game, cards, &solver);
    *solution = (arb_briscola_solution){.nodes = set_horizon(&solver.base, search)};
    if (!tablebase_fill(&solver.base)) return REFUSE_MEMORY(error);
    read_solution(&solver, *game, solution);
    tablebase_free(&solver.base);
    return ARB_OK;
}
