#include "commands/briscola/play/state.h"

#include "commands/briscola/dealing.h"
#include "commands/retell.h"

void play_set_level(Sitting *play, arb_briscola_player level) {
    play->level = level;
    briscola_tag_level(record_of(play), level);
}

void play_set_deck(Sitting *play, arb_deck deck) {
    record_of(play)->deal.deck = record_of(play)->game.deck = deck;
    play->deck_chosen = true;
    play->shown = 0;
    play_save(play);
}

void play_save(Sitting *play) {
    Refusal error;
    if (saved_game_changed(play->request, &play->saved)) {
        REPLY_SAY(play->reply,
                  "{path} was changed by something else, so the game goes on in the data folder",
                  play->saved.path);
        saved_game_close(play->request, &play->saved);
    }
    bool failed = saved_game_save(play->request, &play->saved, &play->records, &error) != ARB_OK;
    if (failed && !play->unsaved)
        REPLY_SAY(play->reply, "the game is not being saved: {reason}", said_fault(&error));
    if (!failed && play->unsaved) REPLY_SAY(play->reply, "the game is being saved again");
    play->unsaved = failed;
}

arb_status play_check_turn(const Sitting *play, Refusal *error) {
    const Table *game = &record_of(play)->game;
    if (game_over(game))
        return REFUSE(error, ARB_ILLEGAL, "round-over-at-prompt",
                      "the round is over; help lists what you can type");
    if (play->viewer == game->to_move) return ARB_OK;
    return REFUSE(error, ARB_ILLEGAL, "hand-not-shown-yet",
                  "hand the device over first, and then press Enter alone to see the cards");
}
