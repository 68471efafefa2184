/* The released readers, which take text as it comes and cards as bytes. */
#include "arbitro/classic.h"
#include "core/clean.h"
#include "core/lines.h"
#include "magic/api/convert.h"
#include "magic/model/check.h"
#include "magic/notation/board_file.h"
#include "magic/notation/brackets.h"

#include <stdlib.h>

/* A line's ending, as fgets leaves it, is dropped. The caller frees *buffer either way. */
static arb_status clean_string(const char *string, char **buffer, Text *clean, Refusal *error) {
    Text text = text_of(string);
    while (!text_empty(text) && (text.end[-1] == '\n' || text.end[-1] == '\r')) text.end--;
    if (text_size(text) > LINE_LIMIT)
        return REFUSE(error, ARB_LIMIT, "text-too-long", "the text is longer than {most} bytes",
                      LINE_LIMIT);
    *buffer = malloc(text_size(text) + 1);
    if (!*buffer) return REFUSE_MEMORY(error);
    return text_clean(text, *buffer, clean, error);
}

static arb_status read_fighters(const char *text, Fighter fighters[2], Refusal *error) {
    char *buffer = NULL;
    Text clean;
    arb_status status = clean_string(text, &buffer, &clean, error);
    if (status == ARB_OK) status = brackets_read(clean, fighters, error);
    free(buffer);
    return status;
}

const char *mtg_combat(const char *creatures) {
    Fighter fighters[2] = {{0}};
    if (!creatures || read_fighters(creatures, fighters, NULL) != ARB_OK) return NULL;
    return duel_verdict(fighters_duel(fighters[0], fighters[1]));
}

arb_status arb_magic_duel_read(const char *text, arb_magic_creature *first,
                               arb_magic_creature *second, arb_error *error) {
    if (!text || !first || !second)
        return refuse_arguments("text and two creatures are needed", error);
    Fighter fighters[2] = {{0}};
    Refusal refusal;
    TRY(refusal_export(read_fighters(text, fighters, &refusal), &refusal, error));
    const Permanent pair[2] = {fighter_to_creature(fighters[0]), fighter_to_creature(fighters[1])};
    *first = creature_export(&pair[0]);
    *second = creature_export(&pair[1]);
    return ARB_OK;
}

arb_status arb_magic_creature_read(const char *text, const arb_magic_cards *cards,
                                   arb_magic_creature *creature, arb_error *error) {
    if (!text || !creature) return refuse_arguments("text and a creature are needed", error);
    char *buffer = NULL;
    Text clean;
    CardDatabase database = {.is_released = true};
    Permanent read;
    Refusal refusal;
    arb_status status = clean_string(text, &buffer, &clean, &refusal);
    if (status == ARB_OK) status = cards_import(cards, &database, &refusal);
    if (status == ARB_OK) status = creature_read(clean, &database, &read, NULL, &refusal);
    if (status == ARB_OK) *creature = creature_export(&read);
    cards_free(&database);
    free(buffer);
    return refusal_export(status, &refusal, error);
}

static arb_status append_entry(arb_magic_board *board, arb_magic_role role, Text text,
                               CardDatabase *database, Refusal *error) {
    Position position = position_empty();
    arb_status status = entry_add(&position, role, text, database, error);
    if (status == ARB_OK) status = board_append_all(board, &position, error);
    if (status != ARB_OK) refusal_in_creature(error, role, board->sides[role].count + 1, NULL);
    position_free(&position);
    return status;
}

arb_status arb_magic_board_add_text(arb_magic_board *board, arb_magic_role role, const char *text,
                                    const arb_magic_cards *cards, arb_error *error) {
    if (!board || !text || !role_ok(role))
        return refuse_arguments("a board, a side and text are needed", error);
    char *buffer = NULL;
    Text clean;
    CardDatabase database = {.is_released = true};
    Refusal refusal;
    arb_status status = clean_string(text, &buffer, &clean, &refusal);
    if (status == ARB_OK) status = cards_import(cards, &database, &refusal);
    if (status == ARB_OK) status = append_entry(board, role, clean, &database, &refusal);
    cards_free(&database);
    free(buffer);
    return refusal_export(status, &refusal, error);
}

static arb_status read_board(Text bytes, CardDatabase *database, Position *position,
                             arb_magic_board *board, Refusal *error) {
    TRY(board_read(bytes, database, position, error));
    TRY(position_check(position, error));
    for (size_t role = 0; role < PLAYER_COUNT; role++) {
        const Player *player = &position->players[role];
        board->sides[role] = (arb_magic_side){.life = (int32_t)player->life,
                                              .poison = (int32_t)player->poison,
                                              .lands = player->lands};
    }
    return board_append_all(board, position, error);
}

arb_status arb_magic_board_read(const char *bytes, size_t size, const arb_magic_cards *cards,
                                arb_magic_board *board, arb_error *error) {
    if (board) *board = arb_magic_board_empty();
    if (!bytes || !board) return refuse_arguments("bytes and a board are needed", error);
    Position position = position_empty();
    Refusal refusal;
    CardDatabase database = {.is_released = true};
    arb_status status = cards_import(cards, &database, &refusal);
    if (status == ARB_OK)
        status = read_board((Text){bytes, bytes + size}, &database, &position, board, &refusal);
    cards_free(&database);
    if (status != ARB_OK) arb_magic_board_free(board);
    position_free(&position);
    return refusal_export(status, &refusal, error);
}
