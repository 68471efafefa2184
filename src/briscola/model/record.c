#include "briscola/model/record.h"

#include "core/list.h"

arb_status briscola_records_add(Records *records, Refusal *error) {
    if (records->count == RECORD_GAME_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-games", "a record holds at most {most} games",
                      RECORD_GAME_LIMIT);
    Record *games =
        list_reserve(records->games, &records->capacity, records->count + 1, sizeof *games);
    if (!games) return REFUSE_MEMORY(error);
    records->games = games;
    memset(&games[records->count++], 0, sizeof *games);
    return ARB_OK;
}

bool briscola_record_ok(const Record *record) {
    const Deal *deal = &record->deal;
    const Table *game = &record->game;
    if (!briscola_game_ok(game) || !match_ok(&record->match)) return false;
    arb_cards left = briscola_cards_left(game), cards = left;
    for (int i = 0; i < game->played_count; i++) cards |= card_bit(game->played[i]);
    return game->seats == deal->seats && game->rules == deal->rules &&
           game->tricks[0].leader == deal->leader && cards == deal_cards(deal) &&
           !(record->unseen & ~(record->own_hand_only ? left : 0));
}
