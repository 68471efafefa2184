#include "magic/notation/log/game_record.h"

enum { LOST_TURN_LIMIT = 100 };

static LogGame *last_game(const GameRecord *record) {
    return &record->games.items[record->games.count - 1];
}

static arb_status count_size(GameRecord *record, size_t size, Refusal *error) {
    if ((record->size += size) <= LOG_SIZE_LIMIT) return ARB_OK;
    return REFUSE(error, ARB_LIMIT, "log-too-large",
                  "the games of this log would take more than {most} MB; split it",
                  LOG_SIZE_LIMIT >> 20);
}

static size_t size_of_turn(const LogTurn *turn) {
    size_t cards = turn->fighters.capacity;
    for (size_t step = 0; step < LOG_STEP_COUNT; step++) cards += turn->boards[step].count;
    return 2 * sizeof *turn + cards * sizeof(Logged) + turn->links.capacity * sizeof(Link);
}

static arb_status close_turn(GameRecord *record, Refusal *error) {
    if (!record->has_turn) return ARB_OK;
    LogGame *game = last_game(record);
    turn_record_close(&record->turn, game->seat);
    if (!LIST_ADD(&game->turns, &record->turn.turn)) return REFUSE_MEMORY(error);
    record->has_turn = false;
    return count_size(record, size_of_turn(&record->turn.turn), error);
}

arb_status game_record_close(GameRecord *record, Refusal *error) {
    record->is_playing = false;
    return close_turn(record, error);
}

/* A full state alone starts none, since an undo or a reconnection also sends one. */
static bool starts_game(const GameRecord *record, const MessageHead *head) {
    const GameInfo *game = &head->game;
    if (!head->has_game) return false;
    if (record->games.count == 0) return true;
    if (game->match && (game->match != record->info.match || game->number != record->info.number))
        return true;
    return head->is_full && game->is_starting && (!record->is_playing || record->has_turn);
}

static arb_status start_game(GameRecord *record, const MessageHead *head, Refusal *error) {
    TRY(game_record_close(record, error));
    uint32_t match = record->games.count > 0 ? last_game(record)->match : 0;
    bool goes_on =
        head->game.match == record->info.match && head->game.number > record->info.number;
    LogGame game = {match + !(goes_on && match), head->game.number, 0, record->seat};
    if (!LIST_ADD(&record->games, &game)) return REFUSE_MEMORY(error);
    game_state_free(&record->state);
    record->state.is_stale = true; /* until a full state comes */
    record->info = head->game;
    record->is_playing = true;
    return count_size(record, 16 * sizeof(LogTurn), error);
}

static arb_status end_game(GameRecord *record, GameInfo info, Refusal *error) {
    LogGame *game = last_game(record);
    uint32_t team = record->state.players[game->seat - 1].team;
    game->ending = info.ending;
    game->result = !info.winning_team                                ? ARB_MAGIC_GAME_DRAWN
                   : info.winning_team == (team ? team : game->seat) ? ARB_MAGIC_GAME_WON
                                                                     : ARB_MAGIC_GAME_LOST;
    return game_record_close(record, error);
}

/* Stale turns stand for those that were wholly in messages that are lost. */
static arb_status add_lost_turns(GameRecord *record, TurnInfo next, Refusal *error) {
    const LogGame *game = last_game(record);
    const LogTurn *last = game->turns.count ? &game->turns.items[game->turns.count - 1] : NULL;
    LogTurn lost = {last ? last->number : 0, .is_stale = true};
    memcpy(lost.life, last ? last->life : game->first_life, sizeof lost.life);
    for (size_t count = 0; ++lost.number < next.number && count < LOST_TURN_LIMIT; count++) {
        uint8_t seat = (uint8_t)next.active_seat;
        lost.active_seat = (next.number - lost.number) % 2 ? other_seat(seat) : seat;
        record->turn = (TurnRecord){lost};
        record->has_turn = true;
        TRY(close_turn(record, error));
    }
    return ARB_OK;
}

static arb_status start_turn(GameRecord *record, bool has_missed, Refusal *error) {
    TurnInfo turn = record->state.turn;
    /* The end of the last turn may have been in a message that was lost. */
    record->turn.turn.is_stale |= has_missed && !record->turn.combat_is_over;
    TRY(close_turn(record, error));
    if (has_missed) TRY(add_lost_turns(record, turn, error));
    record->turn = (TurnRecord){{turn.number, (uint8_t)turn.active_seat}};
    record->has_turn = true;
    return ARB_OK;
}

/* A full state mends the board, but does not tell what happened in the messages that were lost. */
static arb_status follow_turn(GameRecord *record, const Message *message, bool has_missed,
                              Refusal *error) {
    const GameState *state = &record->state;
    LogGame *game = last_game(record);
    TurnInfo turn = state->turn;
    if (!game->started) game->started = message->head.time;
    for (size_t at = 0; at < PLAYER_COUNT && !game->first_life[at]; at++)
        game->first_life[at] = state->players[at].life;
    if (turn.number == 0 || !is_seat(turn.active_seat)) return ARB_OK;
    if (!record->has_turn || turn.number != record->turn.turn.number)
        TRY(start_turn(record, has_missed, error));
    record->turn.turn.is_stale |=
        has_missed && turn.step > BEFORE_COMBAT && !record->turn.combat_is_over;
    return turn_record_follow(&record->turn, state, message, game->seat) ? ARB_OK
                                                                         : REFUSE_MEMORY(error);
}

arb_status game_record_take(void *data, const Message *message, Refusal *error) {
    GameRecord *record = data;
    const MessageHead *head = &message->head;
    if (head->seat_count == 1 && is_seat(head->seat)) record->seat = (uint8_t)head->seat;
    if (!record->seat) record->seat = 1;
    if (starts_game(record, head)) TRY(start_game(record, head, error));
    if (!record->is_playing) return ARB_OK;
    bool was_stale = record->state.is_stale;
    if (head->has_state && !game_state_apply(&record->state, message)) return REFUSE_MEMORY(error);
    if (head->has_state || head->asks_for_attackers || head->asks_for_blockers)
        TRY(follow_turn(record, message, was_stale || record->state.is_stale, error));
    return head->has_game && head->game.is_over ? end_game(record, head->game, error) : ARB_OK;
}

void game_record_free(GameRecord *record) {
    if (record->has_turn) log_turn_free(&record->turn.turn);
    log_games_free(&record->games);
    game_state_free(&record->state);
}
