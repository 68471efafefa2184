/* The functions of arbitro/magic_board.h. */
#include "magic/api/convert.h"
#include "magic/model/worth.h"
#include "magic/notation/words/phrases.h"
#include "magic/notation/words/quality_scan.h"

#include <stdlib.h>

arb_magic_board arb_magic_board_empty(void) {
    return (arb_magic_board){
        .sides = {{.life = ARB_MAGIC_STARTING_LIFE}, {.life = ARB_MAGIC_STARTING_LIFE}}};
}

void arb_magic_board_free(arb_magic_board *board) {
    if (!board) return;
    for (size_t role = 0; role < COUNT_OF(board->sides); role++)
        if (board->sides[role].capacity > 0) free(board->sides[role].creatures);
    if (board->share_capacity > 0) free(board->shares);
    *board = arb_magic_board_empty();
}

arb_status arb_magic_board_add(arb_magic_board *board, arb_magic_role role,
                               const arb_magic_creature *creature, size_t copies,
                               arb_error *error) {
    if (!board || !creature || !role_ok(role))
        return refuse_arguments("a board, a side and a creature are needed", error);
    Refusal refusal;
    return refusal_export(board_append(board, role, *creature, copies, &refusal), &refusal, error);
}

arb_status arb_magic_board_check(const arb_magic_board *board, arb_error *error) {
    Position position;
    Refusal refusal;
    arb_status status = board_import(board, &position, &refusal);
    position_free(&position);
    return refusal_export(status, &refusal, error);
}

int32_t arb_magic_default_worth(const arb_magic_creature *creature) {
    if (!creature) return 1;
    Permanent permanent = creature_import(creature);
    return default_worth(&permanent);
}

int arb_magic_creature_type(const char *name) {
    Text text = text_of(name ? name : "");
    int type = creature_type_scan(&text);
    return phrase_at_end(text) ? type : -1;
}
