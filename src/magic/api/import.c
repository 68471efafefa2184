/* The functions of arbitro/magic_cards.h that build and check an index. */
#include "magic/notation/cards/import.h"
#include "magic/api/convert.h"
#include "magic/notation/cards/index.h"

arb_magic_import *arb_magic_import_new(void) { return card_import_new(); }
void arb_magic_import_free(arb_magic_import *import) { card_import_free(import); }

arb_status arb_magic_import_add(arb_magic_import *import, const arb_magic_face *face,
                                arb_error *error) {
    if (!import || !face)
        return refuse_arguments("a face and an unfinished import are needed", error);
    Refusal refusal;
    return refusal_export(card_import_add(import, face, &refusal), &refusal, error);
}

arb_status arb_magic_import_finish(arb_magic_import *import, arb_magic_cards *cards,
                                   arb_error *error) {
    if (!import || !cards) return refuse_arguments("an import and its cards are needed", error);
    Refusal refusal;
    return refusal_export(card_import_finish(import, cards, &refusal), &refusal, error);
}

arb_status arb_magic_cards_check(const arb_magic_cards *cards, arb_error *error) {
    if (!cards || !cards->bytes) return ARB_OK;
    const char *bytes = cards->bytes;
    CardIndex index;
    Refusal refusal;
    arb_status status = card_index_open((Text){bytes, bytes + cards->size}, &index, &refusal);
    return refusal_export(status, &refusal, error);
}
