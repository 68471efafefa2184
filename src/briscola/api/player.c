/* arbitro/briscola_player.h and briscola_move.h. A released view is the mover's observation, less
 * what follows from it.
 */
#include "arbitro/briscola_move.h"
#include "briscola/api/convert.h"
#include "briscola/api/null.h"
#include "briscola/rules/stated.h"
#include "briscola/search/player/choose.h"
#include "briscola/search/turn.h"

static void export_view(const Observation *seen, arb_briscola_view *view) {
    *view = (arb_briscola_view){
        .hand = observed_hand(seen),
        .turn_up = seen->turn_up,
        .played_count = (uint8_t)seen->played_count,
        .round = observed_round(seen),
        .carried = seen->match.format == ARB_TWO_ROUNDS ? observed_carried(seen) : 0,
        .deck = seen->deck,
    };
    memcpy(view->played, seen->played, view->played_count);
}

static arb_status import_view(const arb_briscola_view *view, Observation *seen, Refusal *error) {
    StatedPosition stated = {
        .seats = 2,
        .hand = view->hand,
        .turn_up = view->turn_up,
        .played_count = view->played_count,
        .played = view->played,
        .round = view->round,
        .carried = view->carried,
        .deck = view->deck,
    };
    return briscola_observe_stated(&stated, seen, error);
}

static void export_choice(const Choice *from, arb_briscola_choice *to) {
    *to = (arb_briscola_choice){from->swap ? ARB_SWAP : from->card, from->option_count,
                                .proven = from->proven};
    for (int i = 0; i < from->option_count; i++)
        to->options[i] = (arb_briscola_option){from->options[i].card, from->options[i].win};
}

static arb_status check_viewable(const Table *game, Refusal *error) {
    if (game->seats == 2 && !(game->rules & VARIANTS)) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "game-has-no-view",
                  "a view is of the two-player game with no variant; arb_briscola_choose_move "
                  "takes the others");
}

arb_status arb_briscola_view_of(const arb_briscola_game *game, const arb_briscola_match *match,
                                arb_briscola_view *view, arb_error *error) {
    if (!game || !view) return briscola_refuse_null("the game or the view", error);
    Refusal refusal;
    Table table;
    Observation seen;
    import_game(game, &table);
    arb_status status = check_viewable(&table, &refusal);
    if (status == ARB_OK)
        status =
            briscola_observe_turn(&table, match ? match : &(Match){ARB_ONE_ROUND}, &seen, &refusal);
    if (status == ARB_OK) export_view(&seen, view);
    return refusal_export(status, &refusal, error);
}

const char *arb_briscola_player_name(arb_briscola_player player) {
    return (unsigned)player < ARB_PLAYER_COUNT ? briscola_player_names[player] : NULL;
}

static arb_status choose(const Observation *seen, arb_briscola_player player,
                         const arb_search *search, arb_briscola_choice *choice, Refusal *error) {
    if (!arb_briscola_player_name(player))
        return REFUSE(error, ARB_UNKNOWN, "invalid-player", "there is no player {number}",
                      (int)player);
    Choice chosen = briscola_choose(seen, player, search);
    export_choice(&chosen, choice);
    return ARB_OK;
}

arb_status arb_briscola_choose(const arb_briscola_view *view, arb_briscola_player player,
                               const arb_search *search, arb_briscola_choice *choice,
                               arb_error *error) {
    if (!view || !choice) return briscola_refuse_null("the view or the choice", error);
    Refusal refusal;
    Observation seen;
    arb_status status = import_view(view, &seen, &refusal);
    if (status == ARB_OK) status = choose(&seen, player, search, choice, &refusal);
    return refusal_export(status, &refusal, error);
}

arb_status arb_briscola_choose_move(const arb_briscola_record *record, arb_briscola_player player,
                                    const arb_search *search, arb_briscola_choice *choice,
                                    arb_error *error) {
    if (!record || !choice) return briscola_refuse_null("the record or the choice", error);
    Refusal refusal;
    Record given;
    Observation seen;
    import_record(record, &given);
    arb_status status = briscola_observe_record(&given, &given.game, &seen, &refusal);
    if (status == ARB_OK) status = choose(&seen, player, search, choice, &refusal);
    return refusal_export(status, &refusal, error);
}
