#include "commands/magic/card_intake.h"

#include "commands/files.h"
#include "core/host_error.h"

#include <stdlib.h>

/* A failure to read names its file already. */
static arb_status blame_file(const CardIntake *intake, arb_status status) {
    if (status != ARB_OK && status != ARB_IO) file_blame(intake->file.name, intake->error);
    return status;
}

CardIntake *card_intake_claim(void *data) {
    CardIntake *intake = data;
    intake->claimed = true;
    return intake;
}

arb_status card_intake_open(CardIntake *intake) {
    intake->import = card_import_new();
    intake->reader = intake->import ? card_reader_new(intake->import) : NULL;
    return intake->reader ? ARB_OK : REFUSE_MEMORY(intake->error);
}

arb_status card_intake_feed(CardIntake *intake, Text chunk) {
    return blame_file(intake, card_reader_feed(intake->reader, chunk, intake->error));
}

arb_status card_intake_finish(CardIntake *intake) {
    arb_status status = card_reader_end(intake->reader, intake->error);
    if (status == ARB_OK && intake->import->creatures == 0)
        status = REFUSE(intake->error, ARB_SYNTAX, "no-creature-cards",
                        "there are no creature cards in this file");
    TRY(blame_file(intake, status));
    arb_magic_cards cards;
    TRY(card_import_finish(intake->import, &cards, intake->error));
    intake->lacks_pages = card_reader_lacks_pages(intake->reader);
    intake->index = intake->import->index;
    intake->import->index = (Out){0};
    return ARB_OK;
}

void card_intake_close(CardIntake *intake) {
    card_reader_free(intake->reader);
    card_import_free(intake->import);
    out_free(&intake->index);
}

arb_status card_intake_read(CardIntake *intake, ByteSource *source, void *data) {
    char *chunk = malloc(DECODER_CHUNK);
    if (!chunk) return REFUSE_MEMORY(intake->error);
    arb_status status = ARB_OK;
    for (size_t size = 1; size > 0 && status == ARB_OK;) {
        status = blame_file(intake, source(data, chunk, DECODER_CHUNK, &size, intake->error));
        if (status == ARB_OK) status = card_intake_feed(intake, (Text){chunk, chunk + size});
    }
    free(chunk);
    return status;
}

arb_status card_intake_read_plain(CardIntake *intake) {
    File file;
    TRY(file_open(intake->request, intake->file.path, &file, intake->error));
    arb_status status = card_intake_read(intake, file_read, &file);
    file_close(&file);
    return status;
}

static arb_status take_face(void *data, const arb_magic_face *face, arb_error *error) {
    if (!face) return HOST_ERROR(error, ARB_USAGE, "a face and an unfinished import are needed");
    Refusal refusal;
    return refusal_export(card_import_add(((CardIntake *)data)->import, face, &refusal), &refusal,
                          error);
}

static arb_status ask_host(CardIntake *intake) {
    const arb_host *host = intake->request->host;
    arb_error fault;
    arb_status status = host->read_cards(host->context, intake->file.path, take_face, intake,
                                         host_error_blank(&fault));
    if (status == ARB_OK || intake->claimed) return status;
    REFUSAL_SET(intake->error, status, "cannot-read-file", "{reason}", fault.message);
    refusal_mark_word(intake->error, "file", intake->file.name);
    return status;
}

arb_status card_file_index(const Request *request, CardFile file, Out *index, bool *lacks_pages,
                           Refusal *error) {
    const arb_host *host = request->host;
    *index = (Out){0};
    if (!host->read_cards && (!host->open || !host->read))
        return REFUSE(error, ARB_IO, "host-cannot-read-cards", "card files cannot be read here");
    if (request->in_batch && !strcmp(file.path, "-"))
        return REFUSE(error, ARB_USAGE, "batch-cannot-read-input",
                      "a request in a batch cannot read standard input");
    CardIntake intake = {request, file, error};
    arb_status status = card_intake_open(&intake);
    if (status == ARB_OK)
        status = host->read_cards ? ask_host(&intake) : card_intake_read_plain(&intake);
    if (status == ARB_OK && intake.index.size == 0) status = card_intake_finish(&intake);
    *lacks_pages = intake.lacks_pages;
    *index = intake.index;
    intake.index = (Out){0};
    card_intake_close(&intake);
    return status;
}

arb_status card_file_import(const Request *request, CardFile file, Out *index, Refusal *error) {
    bool lacks_pages = false;
    TRY(card_file_index(request, file, index, &lacks_pages, error));
    if (!lacks_pages) return ARB_OK;
    REFUSAL_SET(error, ARB_SYNTAX, "import-lacks-pages",
                "this is only a part of a Scryfall search, and would replace every imported card; "
                "take a bulk file, or join all its pages in one file");
    file_blame(file.name, error);
    return ARB_SYNTAX;
}
