#include "briscola/rules/customs.h"

#include "briscola/rules/match.h"

static bool won_a_trick_before(const Table *game, int seat, int trick) {
    for (int earlier = 0; earlier < trick; earlier++)
        if (game->tricks[earlier].winner == seat) return true;
    return false;
}

static void warn_of_swap(const Table *game, const Swap *swap, Warnings *warnings) {
    int trick = swap->after / game->seats;
    if (!won_a_trick_before(game, swap->seat, trick)) {
        Refusal *warning = warnings_add(warnings);
        REFUSAL_SET(warning, ARB_OK, "swap-without-own-trick",
                    "seat {seat} swaps with no trick of its own shown, and some tables ask for one",
                    swap->seat + 1);
        refusal_in(warning, "trick", (uint64_t)trick + 1);
    }
    if (game->stock_count == (trick + 1) * game->seats) {
        Refusal *warning = warnings_add(warnings);
        REFUSAL_SET(warning, ARB_OK, "swap-before-last-draw",
                    "seat {seat} swaps just before the last draw, which is too late at some tables",
                    swap->seat + 1);
        refusal_in(warning, "trick", (uint64_t)trick + 1);
    }
}

void briscola_warn_of_customs(const Table *game, Warnings *warnings) {
    for (int i = 0; i < game->swap_count; i++) warn_of_swap(game, &game->swaps[i], warnings);
    if (!game_is_whole(game)) return;
    if (game->rules & ARB_RULE_SWAP && game->seats == 6)
        REFUSAL_SET(warnings_add(warnings), ARB_OK, "brisca-for-six",
                    "six play with 36 cards here, but Brisca for six is played with 48 in Spain");
    if (game->sides == 3 && briscola_winner(game) == ARB_TIED)
        REFUSAL_SET(
            warnings_add(warnings), ARB_OK, "tie-among-three",
            "a tie at the top counts for nobody here, but at some tables the two play on alone");
}
