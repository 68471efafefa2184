/* The public readers, which take text as it comes and cards as bytes. */
#include "core/lines.h"
#include "core/unicode.h"
#include "magic/notation.h"

#include <stdlib.h>

static arb_status open_shelf(const arb_magic_cards *cards, CardShelf *shelf, arb_error *error) {
    *shelf = (CardShelf){0};
    if (!cards || !cards->bytes) return ARB_OK;
    const char *bytes = cards->bytes;
    return card_index_open((Text){bytes, bytes + cards->size}, &shelf->index, error);
}

/* The caller frees *buffer either way. */
static arb_status prepare(const char *string, const arb_magic_cards *cards, char **buffer,
                          Text *clean, CardShelf *shelf, arb_error *error) {
    Text text = text_of(string);
    if (text_size(text) > LINE_LIMIT)
        return FAIL(error, ARB_LIMIT, "a creature may have at most %d bytes", LINE_LIMIT);
    *buffer = malloc(text_size(text) + 1);
    if (!*buffer) return FAIL_MEMORY(error);
    TRY(text_clean(text, *buffer, clean, error));
    return open_shelf(cards, shelf, error);
}

arb_status arb_magic_creature_read(const char *text, const arb_magic_cards *cards,
                                   arb_magic_creature *creature, arb_error *error) {
    if (!text || !creature) return FAIL(error, ARB_USAGE, "text and a creature are needed");
    char *buffer = NULL;
    Text clean;
    CardShelf shelf;
    arb_status status = prepare(text, cards, &buffer, &clean, &shelf, error);
    if (status == ARB_OK) status = creature_read(clean, &shelf, creature, error);
    free(buffer);
    return status;
}

arb_status arb_magic_board_add_text(arb_magic_board *board, arb_magic_role role, const char *text,
                                    const arb_magic_cards *cards, arb_error *error) {
    if (!board || !text || !magic_is_role(role))
        return FAIL(error, ARB_USAGE, "a board, a side and text are needed");
    char *buffer = NULL;
    Text clean;
    CardShelf shelf;
    arb_status status = prepare(text, cards, &buffer, &clean, &shelf, error);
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
