/* The public readers, which take text as it comes and cards as bytes. */
#include "arbitro/classic.h"
#include "core/lines.h"
#include "core/unicode.h"
#include "magic/notation/entry.h"
#include "magic/rules/duel.h"

#include <stdlib.h>

static arb_status open_shelf(const arb_magic_cards *cards, CardShelf *shelf, arb_error *error) {
    *shelf = (CardShelf){0};
    if (!cards || !cards->bytes) return ARB_OK;
    const char *bytes = cards->bytes;
    return card_index_open((Text){bytes, bytes + cards->size}, &shelf->index, error);
}

/* A line's ending, as fgets leaves it, is dropped. The caller frees *buffer either way. */
static arb_status clean_string(const char *string, char **buffer, Text *clean, arb_error *error) {
    Text text = text_of(string);
    while (!text_empty(text) && (text.end[-1] == '\n' || text.end[-1] == '\r')) text.end--;
    if (text_size(text) > LINE_LIMIT)
        return FAIL(error, ARB_LIMIT, "the text is longer than %d bytes", LINE_LIMIT);
    *buffer = malloc(text_size(text) + 1);
    if (!*buffer) return FAIL_MEMORY(error);
    return text_clean(text, *buffer, clean, error);
}

arb_status arb_magic_creature_read(const char *text, const arb_magic_cards *cards,
                                   arb_magic_creature *creature, arb_error *error) {
    if (!text || !creature) return FAIL(error, ARB_USAGE, "text and a creature are needed");
    char *buffer = NULL;
    Text clean;
    CardShelf shelf;
    arb_status status = clean_string(text, &buffer, &clean, error);
    if (status == ARB_OK) status = open_shelf(cards, &shelf, error);
    if (status == ARB_OK) status = creature_read(clean, &shelf, creature, error);
    free(buffer);
    return status;
}

static arb_status read_fighters(const char *text, Fighter fighters[2], arb_error *error) {
    char *buffer = NULL;
    Text clean;
    arb_status status = clean_string(text, &buffer, &clean, error);
    if (status == ARB_OK) status = brackets_read(clean, fighters, error);
    free(buffer);
    return status;
}

const char *mtg_combat(const char *creatures) {
    Fighter fighters[2];
    if (!creatures || read_fighters(creatures, fighters, NULL) != ARB_OK) return NULL;
    return arb_magic_verdict(fighters_duel(fighters[0], fighters[1]));
}

arb_status arb_magic_duel_read(const char *text, arb_magic_creature *first,
                               arb_magic_creature *second, arb_error *error) {
    if (!text || !first || !second)
        return FAIL(error, ARB_USAGE, "text and two creatures are needed");
    Fighter fighters[2];
    TRY(read_fighters(text, fighters, error));
    *first = fighter_to_creature(fighters[0]);
    *second = fighter_to_creature(fighters[1]);
    return ARB_OK;
}

arb_status arb_magic_board_add_text(arb_magic_board *board, arb_magic_role role, const char *text,
                                    const arb_magic_cards *cards, arb_error *error) {
    if (!board || !text || !magic_is_role(role))
        return FAIL(error, ARB_USAGE, "a board, a side and text are needed");
    char *buffer = NULL;
    Text clean;
    CardShelf shelf;
    arb_status status = clean_string(text, &buffer, &clean, error);
    if (status == ARB_OK) status = open_shelf(cards, &shelf, error);
    if (status == ARB_OK) status = board_add_entry(board, role, clean, &shelf, error);
    free(buffer);
    return status;
}

arb_status arb_magic_board_read(const char *bytes, size_t size, const arb_magic_cards *cards,
                                arb_magic_board *board, arb_error *error) {
    if (board) *board = arb_magic_board_empty();
    if (!bytes || !board) return FAIL(error, ARB_USAGE, "bytes and a board are needed");
    CardShelf shelf;
    arb_status status = open_shelf(cards, &shelf, error);
    if (status == ARB_OK) status = board_read((Text){bytes, bytes + size}, &shelf, board, error);
    if (status == ARB_OK) status = arb_magic_board_check(board, error);
    if (status != ARB_OK) arb_magic_board_free(board);
    return status;
}
