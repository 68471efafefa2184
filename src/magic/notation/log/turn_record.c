#include "magic/notation/log/turn_record.h"

#include "magic/notation/log/snapshot.h"
#include "magic/notation/log/vocabulary.h"

#include <stdlib.h>

enum { LINK_LIMIT = 1 << 16, FIGHTER_LIMIT = 2 * BATTLEFIELD_LIMIT };

static void note_life(int32_t *life, const GameState *state) {
    for (size_t at = 0; at < PLAYER_COUNT; at++) life[at] = state->players[at].life;
}

static bool add_link(LogTurn *turn, Link link) {
    turn->is_stale |= turn->links.count == LINK_LIMIT;
    return turn->links.count == LINK_LIMIT || LIST_ADD(&turn->links, &link);
}

/* Later requests in the turn only follow the player's clicks. */
static bool note_request(TurnRecord *record, const Message *message) {
    LogTurn *turn = &record->turn;
    bool of_attackers = message->head.asks_for_attackers && !turn->lists_attackers,
         of_blockers = message->head.asks_for_blockers && !turn->lists_blockers;
    if (record->combat_is_over || !(of_attackers || of_blockers)) return true;
    turn->lists_attackers |= of_attackers;
    turn->lists_blockers |= of_blockers;
    for (size_t at = 0; at < message->allowed.count; at++)
        if (!add_link(turn, message->allowed.items[at])) return false;
    return true;
}

static uint32_t battlefield_flags(const GameState *state) {
    uint32_t flags = 0;
    for (size_t at = 0; at < state->battlefield.count; at++) {
        const GameObject *object = game_object(state, state->battlefield.items[at]);
        if (object) flags |= object->logged.flags;
    }
    return flags;
}

static bool add_blocks(LogTurn *turn, const GameObject *blocker) {
    for (size_t at = 0; at < blocker->block_count; at++)
        if (!add_link(turn, (Link){LINK_BLOCKS, blocker->logged.id, blocker->blocks[at]}))
            return false;
    return true;
}

static bool note_fighter(TurnRecord *record, const GameState *state, const GameObject *object) {
    LogTurn *turn = &record->turn;
    Logged logged = snapshot_of_object(state, object);
    bool attacks = logged_is(&logged, LOGGED_ATTACKING);
    if (!attacks && !(logged_is(&logged, LOGGED_BLOCKING) && turn_has_combat(turn))) return true;
    for (size_t at = 0; at < turn->fighters.count; at++) {
        Logged *known = &turn->fighters.items[at];
        if (known->id != logged.id) continue;
        logged.flags |= known->flags & LOGGED_JOINED;
        if (record->damage_steps == 0 && !record->combat_is_over) *known = logged;
        return true;
    }
    turn->is_stale |= turn->fighters.count == FIGHTER_LIMIT;
    if (turn->fighters.count == FIGHTER_LIMIT) return true;
    if (attacks && turn->attack_is_declared) logged.flags |= LOGGED_JOINED;
    return LIST_ADD(&turn->fighters, &logged) && (attacks || add_blocks(turn, object));
}

static bool note_fighters(TurnRecord *record, const GameState *state, const Message *message,
                          uint32_t flag) {
    for (size_t at = 0; at < message->objects.count; at++) {
        const GameObject *object = &message->objects.items[at];
        if (logged_is(&object->logged, flag) && !note_fighter(record, state, object)) return false;
    }
    return true;
}

static void mark_absent(LogTurn *turn, const GameState *state, uint32_t flag) {
    for (size_t at = 0; at < turn->fighters.count; at++)
        if (!game_permanent(state, turn->fighters.items[at].id))
            turn->fighters.items[at].flags |= flag;
}

static bool is_combat_damage(const Annotation *annotation) {
    return annotation->kind == DAMAGE_DEALT &&
           annotation->details[DETAIL_TYPE] == DAMAGE_OF_COMBAT && annotation->affected.count > 0;
}

static bool note_damage(TurnRecord *record, const GameState *state, const Message *message) {
    LogTurn *turn = &record->turn;
    bool has_damage = false, was_replaced = false;
    for (size_t at = 0; at < message->annotations.count; at++) {
        const Annotation *annotation = &message->annotations.items[at];
        was_replaced |= annotation->kind == REPLACED || annotation->kind == RESOLVED;
        if (!is_combat_damage(annotation)) continue;
        has_damage = true;
        Link link = {record->damage_steps ? LINK_SECOND_DAMAGE : LINK_FIRST_DAMAGE,
                     annotation->source, message->numbers.items[annotation->affected.first],
                     annotation->details[DETAIL_AMOUNT]};
        if (!add_link(turn, link)) return false;
    }
    if (!has_damage) return true;
    record->damage_steps++;
    record->damage_was_disturbed |= was_replaced || record->resolved_since_damage;
    note_life(turn->life_after_damage, state);
    mark_absent(turn, state, LOGGED_KILLED);
    return true;
}

static void note_plays(TurnRecord *record, const Message *message) {
    LogTurn *turn = &record->turn;
    for (size_t at = 0; at < message->annotations.count; at++) {
        const Annotation *annotation = &message->annotations.items[at];
        int32_t action = annotation->details[DETAIL_TYPE];
        if (annotation->kind == ACTION_TAKEN && is_seat(annotation->source) &&
            action != ACTION_OF_LAND && action != ACTION_OF_MANA)
            turn->acted[annotation->source - 1] |= record->step >= DECLARE_ATTACKERS;
        if (annotation->kind != RESOLVED || record->combat_is_over) continue;
        turn->resolved_after_blocks |= turn->blocks_are_declared && record->damage_steps == 0;
        record->resolved_since_damage |=
            record->damage_steps > 0 && record->step <= COMBAT_DAMAGE_STEP;
    }
}

/* Attackers are chosen as their step begins (508.1), so what is played in it is hindsight. */
static bool follow_board_of_attack(TurnRecord *record, const GameState *state, uint8_t seat) {
    bool is_kept = record->is_choosing_attackers && record->step == DECLARE_ATTACKERS;
    record->is_choosing_attackers = record->step == DECLARE_ATTACKERS;
    return is_kept || snapshot_take(state, seat, &record->turn.boards[ARB_MAGIC_BEFORE_ATTACK]);
}

/* A creature that is only "declared" has been clicked, and that can be taken back. */
static bool follow_declarations(TurnRecord *record, const GameState *state, uint8_t seat) {
    LogTurn *turn = &record->turn;
    LoggedBoard *boards = turn->boards;
    uint32_t flags = battlefield_flags(state);
    if (!turn->attack_is_declared) note_life(turn->life_at_attack, state);
    turn->attack_is_declared |= turn_has_combat(turn) || record->step > DECLARE_ATTACKERS;
    turn->blocks_are_declared |=
        turn_has_combat(turn) && (record->step > DECLARE_BLOCKERS ||
                                  flags & (LOGGED_BLOCKED | LOGGED_UNBLOCKED | LOGGED_BLOCKING));
    turn->is_past_beginning |= !turn->attack_is_declared && record->step > BEFORE_COMBAT;
    if (!turn->attack_is_declared) return follow_board_of_attack(record, state, seat);
    if (!(flags & LOGGED_ATTACKING) || record->damage_steps > 0 ||
        record->step > COMBAT_DAMAGE_STEP)
        return true;
    if (turn->blocks_are_declared && !snapshot_take(state, seat, &boards[ARB_MAGIC_BEFORE_DAMAGE]))
        return false;
    return (turn->blocks_are_declared && boards[ARB_MAGIC_BEFORE_BLOCKS].is_known) ||
           snapshot_take(state, seat, &boards[ARB_MAGIC_BEFORE_BLOCKS]);
}

static bool follow_combat(TurnRecord *record, const GameState *state, const Message *message,
                          uint8_t seat) {
    LogTurn *turn = &record->turn;
    if (!record->combat_is_over && !note_damage(record, state, message)) return false;
    if (!note_fighters(record, state, message, LOGGED_ATTACKING) ||
        !note_fighters(record, state, message, LOGGED_BLOCKING))
        return false;
    note_life(turn->life_after_combat, state);
    mark_absent(turn, state, LOGGED_GONE);
    return record->combat_is_over || follow_declarations(record, state, seat);
}

bool turn_record_follow(TurnRecord *record, const GameState *state, const Message *message,
                        uint8_t seat) {
    LogTurn *turn = &record->turn;
    TurnStep step = state->turn.step;
    bool is_in_combat = step > BEFORE_COMBAT && step < AFTER_COMBAT;
    turn->is_stale |= state->is_stale && !record->combat_is_over;
    if (!note_request(record, message)) return false;
    if (!message->head.has_state) return true;
    note_life(turn->life, state);
    if (step == AFTER_COMBAT || (step < record->step && turn->attack_is_declared)) {
        turn->attack_is_declared = true;
        record->combat_is_over = true;
    }
    turn->has_second_combat |= record->combat_is_over && is_in_combat;
    record->step = step;
    if (step == BEFORE_COMBAT && !record->combat_is_over &&
        !follow_declarations(record, state, seat))
        return false;
    if (is_in_combat && !follow_combat(record, state, message, seat)) return false;
    note_plays(record, message);
    return true;
}

static bool has_two_damage_steps(const LoggedBoard *board) {
    uint64_t early = ARB_MAGIC_BIT(ARB_MAGIC_FIRST_STRIKE) | ARB_MAGIC_BIT(ARB_MAGIC_DOUBLE_STRIKE);
    for (size_t at = 0; at < board->count; at++)
        if (logged_is(&board->cards[at], LOGGED_ATTACKING | LOGGED_BLOCKING) &&
            board->cards[at].keywords & early)
            return true;
    return false;
}

static void drop_board(LoggedBoard *board) {
    free(board->cards);
    *board = (LoggedBoard){0};
}

void turn_record_close(TurnRecord *record, uint8_t seat) {
    LogTurn *turn = &record->turn;
    /* What came after first-strike damage may have kept the rest from being dealt. */
    bool may_be_cut = record->damage_steps == 1 &&
                      has_two_damage_steps(&turn->boards[ARB_MAGIC_BEFORE_DAMAGE]) &&
                      (record->resolved_since_damage || record->step < END_OF_COMBAT);
    turn->damage_is_plain =
        record->damage_steps > 0 && !record->damage_was_disturbed && !may_be_cut;
    turn_sort_links(turn);
    for (size_t step = 0; step < LOG_STEP_COUNT; step++)
        if (turn->is_stale || (turn->active_seat != seat && !turn_has_combat(turn)))
            drop_board(&turn->boards[step]);
}
