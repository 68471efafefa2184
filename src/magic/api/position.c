/* Reading the position of arbitro/magic_position.h. */
#include "magic/api/position.h"

#include "magic/api/convert.h"
#include "magic/notation/board_file.h"
#include "magic/notation/board_finish.h"

#include <stdlib.h>

typedef struct {
    Text bytes;
    arb_magic_position *read;
} Source;

static arb_status read_board(void *data, Refusal *error) {
    const Source *source = data;
    return board_read(source->bytes, &source->read->database, &source->read->position, error);
}

static arb_status read_position(Source source, const arb_magic_cards *cards, Refusal *error) {
    arb_magic_position *read = source.read;
    if (!read) return REFUSE_MEMORY(error);
    *read = (arb_magic_position){position_empty(), {.warnings = &read->warnings}};
    TRY(cards_import(cards, &read->database, error));
    return board_read_whole(read_board, &source, &read->position, &read->database, error);
}

arb_status arb_magic_position_read(const char *bytes, size_t size, const arb_magic_cards *cards,
                                   arb_magic_position **position, arb_error *error) {
    if (position) *position = NULL;
    if (!bytes || !position) return refuse_arguments("bytes and a position are needed", error);
    arb_magic_position *read = malloc(sizeof *read);
    Refusal refusal;
    arb_status status = read_position((Source){{bytes, bytes + size}, read}, cards, &refusal);
    if (status == ARB_OK) *position = read;
    if (status != ARB_OK) arb_magic_position_free(read);
    return refusal_export(status, &refusal, error);
}

void arb_magic_position_free(arb_magic_position *position) {
    if (!position) return;
    position_free(&position->position);
    cards_free(&position->database);
    warnings_free(&position->warnings);
    free(position);
}

const char *arb_magic_position_warning(const arb_magic_position *position, size_t at) {
    return position && at < position->warnings.count ? position->warnings.items[at].message : NULL;
}

size_t arb_magic_position_count(const arb_magic_position *position, arb_magic_role role) {
    return position && role_ok(role) ? position->position.players[role].creature_count : 0;
}

arb_status arb_magic_position_creature(const arb_magic_position *position, arb_magic_role role,
                                       size_t number, arb_magic_creature *creature,
                                       arb_error *error) {
    if (!creature || number == 0 || number > arb_magic_position_count(position, role))
        return refuse_arguments("a position and one of its creatures are needed", error);
    *creature = creature_export(&position->position.players[role].creatures[number - 1]);
    return ARB_OK;
}
