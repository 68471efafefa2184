#include "card_files.h"

#include "commands/magic/card_intake.h"
#include "host.h"
#include "refusals.h"

#include <stdlib.h>

/* A file that addCardFile is reading. */
typedef struct {
    CardIntake intake;
    char *path;
    Refusal refusal;
} Adding;

/* Each frees the block that it is given. A refusal is written as a JSON answer, and the index is
 * saved under the file's path, with one more byte for whether the file lacked pages. */
EXPORT("beginCards") Adding *entry_begin_cards(char *path); /* NULL when out of memory */
EXPORT("feedCards") arb_status entry_feed_cards(Adding *adding, char *bytes, size_t size);
EXPORT("finishCards") arb_status entry_finish_cards(Adding *adding);
EXPORT("freeCards") void entry_free_cards(Adding *adding);

Adding *entry_begin_cards(char *path) {
    Adding *adding = malloc(sizeof *adding);
    if (!adding) {
        free(path);
        return NULL;
    }
    adding->path = path;
    adding->intake = (CardIntake){.file = {path, path}, .error = &adding->refusal};
    if (card_intake_open(&adding->intake) == ARB_OK) return adding;
    entry_free_cards(adding);
    return NULL;
}

arb_status entry_feed_cards(Adding *adding, char *bytes, size_t size) {
    arb_status status = card_intake_feed(&adding->intake, (Text){bytes, bytes + size});
    free(bytes);
    return refusal_answer(&adding->refusal, status);
}

arb_status entry_finish_cards(Adding *adding) {
    TRY(refusal_answer(&adding->refusal, card_intake_finish(&adding->intake)));
    Out *index = &adding->intake.index;
    out_char(index, (char)adding->intake.lacks_pages);
    if (index->status != ARB_OK)
        return refusal_answer(&adding->refusal, REFUSE_MEMORY(&adding->refusal));
    host_save(adding->path, index->bytes, index->size);
    return ARB_OK;
}

void entry_free_cards(Adding *adding) {
    card_intake_close(&adding->intake);
    free(adding->path);
    free(adding);
}

static arb_status load_index(void *handle, CardIntake *intake) {
    Out *index = &intake->index;
    for (size_t size = 1; size > 0; index->size += size) {
        if (!out_make_room(index, DECODER_CHUNK)) return REFUSE_MEMORY(intake->error);
        size = host_read(handle, index->bytes + index->size, index->capacity - index->size);
    }
    intake->lacks_pages = index->bytes[--index->size];
    return ARB_OK;
}

arb_status card_files_read(void *context, const char *path, arb_face_fn *take, void *data,
                           arb_error *error) {
    (void)context, (void)take, (void)error;
    CardIntake *intake = card_intake_claim(data);
    void *index = host_open_index(path);
    if (index) return load_index(index, intake);
    if (!host_is_gzipped(path)) return card_intake_read_plain(intake);
    REFUSAL_SET(intake->error, ARB_IO, "gzip-needs-adding",
                "a gzipped file must be added with addCardFile");
    refusal_in_file(intake->error, path);
    return ARB_IO;
}
