/* arbitro/briscola_game.h. */
#define TRICK_TABLE arb_briscola_game

#include "briscola/api/convert.h"
#include "briscola/api/null.h"
#include "briscola/rules/deal.h"
#include "briscola/rules/match.h"
#include "briscola/rules/referee.h"
#include "briscola/rules/shuffle.h"
#include "briscola/rules/trick.h"
#include "briscola/search/solver/solve.h"

arb_status arb_briscola_shuffle(int seats, uint64_t seed, uint64_t number, arb_briscola_deal *deal,
                                arb_error *error) {
    if (!deal) return briscola_refuse_null("the deal", error);
    Refusal refusal;
    Deal shuffled;
    arb_status status = briscola_shuffle_deal(seats, seed, number, &shuffled, &refusal);
    if (status != ARB_OK) return refusal_export(status, &refusal, error);
    export_deal(&shuffled, deal);
    return ARB_OK;
}

/* Callers may compare games as bytes. The only padding comes after the last member. */
static void clear_padding(arb_briscola_game *game) {
    size_t used = offsetof(arb_briscola_game, swaps) + sizeof game->swaps;
    memset((char *)game + used, 0, sizeof *game - used);
}

arb_status arb_briscola_start(const arb_briscola_deal *deal, arb_briscola_game *game,
                              arb_error *error) {
    if (!deal || !game) return briscola_refuse_null("the deal or the game", error);
    Refusal refusal;
    Deal given;
    Table table;
    import_deal(deal, &given);
    arb_status status = briscola_start(&given, &table, &refusal);
    if (status != ARB_OK) return refusal_export(status, &refusal, error);
    clear_padding(game);
    export_game(&table, game);
    return ARB_OK;
}

/* A swap or a refusal. Kept out of line, so that playing a card pays nothing for it. */
__attribute__((noinline)) static arb_status play_converted(arb_briscola_game *game, arb_card move,
                                                           arb_error *error) {
    if (!game) return briscola_refuse_null("the game", error);
    Refusal refusal;
    Table table;
    import_game(game, &table);
    arb_status status = briscola_play(&table, move, &refusal);
    if (status == ARB_OK) export_game(&table, game);
    return refusal_export(status, &refusal, error);
}

arb_status arb_briscola_play(arb_briscola_game *game, arb_card move, arb_error *error) {
    if (!game || !mover_holds(game, move)) return play_converted(game, move, error);
    return play_held_card(game, move);
}

void arb_briscola_play_out(arb_briscola_game *game, uint64_t seed) {
    if (!game) return;
    Table table;
    import_game(game, &table);
    briscola_play_out(&table, seed);
    export_game(&table, game);
}

int arb_briscola_winner(const arb_briscola_game *game) {
    if (!game) return ARB_UNDECIDED;
    Table table;
    import_game(game, &table);
    return briscola_winner(&table);
}

void arb_briscola_match_add(arb_briscola_match *match, const arb_briscola_game *game) {
    if (!match || !game) return;
    Table table;
    import_game(game, &table);
    briscola_match_add(match, &table);
}

int arb_briscola_match_winner(const arb_briscola_match *match) {
    return match ? briscola_match_winner(match) : ARB_UNDECIDED;
}

arb_status arb_briscola_solve(const arb_briscola_game *game, const arb_search *search,
                              arb_briscola_solution *solution, arb_error *error) {
    if (!game || !solution) return briscola_refuse_null("the game or the solution", error);
    Refusal refusal;
    Table table;
    import_game(game, &table);
    return refusal_export(briscola_solve(&table, search, solution, &refusal), &refusal, error);
}
