/* Any rules text gives a creature whose numbers are in range. */
#include "arbitro/magic.h"
#include "core/out.h"
#include "magic/notation/cards/face.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Out text = {0};
    out_bytes(&text, data, size);
    out_char(&text, 0);
    arb_magic_face face = {"Ilse, the Test", "normal", text.bytes, text.bytes, "1", "1", "W"};
    arb_magic_import *import = arb_magic_import_new();
    arb_magic_cards cards;
    arb_magic_creature creature;
    if (arb_magic_import_add(import, &face, NULL) == ARB_OK &&
        arb_magic_import_finish(import, &cards, NULL) == ARB_OK) {
        arb_status status = arb_magic_creature_read(face.name, &cards, &creature, NULL);
        /* A token is not found, and a spell is no creature. */
        arb_status expected =
            face_is_spell(&(Face){.type_line = text.bytes}) ? ARB_ILLEGAL : ARB_OK;
        if (status != expected && status != ARB_UNKNOWN) abort();
    }
    arb_magic_import_free(import);
    out_free(&text);
    return 0;
}
