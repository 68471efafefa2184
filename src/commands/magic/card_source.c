#include "commands/magic/card_source.h"

#include "commands/files.h"
#include "core/host_error.h"
#include "magic/notation/cards/import.h"

const Option cards_option = {
    .name = "cards",
    .value = "FILE",
    .help = "take cards from this Scryfall or MTGJSON file, in place of the imported ones",
};

static arb_status take_face(void *import, const arb_magic_face *face, arb_error *error) {
    return arb_magic_import_add(import, face, error);
}

arb_status card_file_import(const Request *request, const char *path, arb_magic_import **import,
                            Refusal *error) {
    const arb_host *host = request->host;
    *import = NULL;
    if (!host->read_cards)
        return REFUSE(error, ARB_IO, "host-cannot-read-cards", "card files cannot be read here");
    if (request->in_batch && !strcmp(path, "-"))
        return REFUSE(error, ARB_USAGE, "batch-cannot-read-input",
                      "a request in a batch cannot read standard input");
    *import = arb_magic_import_new();
    if (!*import) return REFUSE_MEMORY(error);
    arb_error fault;
    arb_status status =
        host->read_cards(host->context, path, take_face, *import, host_error_blank(&fault));
    if (status != ARB_OK)
        return REFUSE(error, status, "cannot-read-file", "{reason}", fault.message);
    if ((*import)->creatures == 0) {
        REFUSAL_SET(error, ARB_SYNTAX, "no-creature-cards",
                    "there are no creature cards in this file");
        file_blame(path, error);
        return ARB_SYNTAX;
    }
    arb_magic_cards cards;
    return arb_magic_import_finish(*import, &cards, error);
}

static arb_status load_stored(void *data, CardIndex *index, Refusal *error) {
    CardSource *source = data;
    char path[PATH_SIZE];
    if (!source->request->host->data_folder) return ARB_OK;
    TRY(file_in_data_folder(source->request, CARD_INDEX_FILE, path, error));
    if (!file_exists(source->request, path)) return ARB_OK;
    source->stored.size = 0;
    TRY(file_load(source->request, path, INDEX_SIZE_LIMIT, &source->stored, error));
    arb_status status = card_index_open(out_contents(&source->stored), index, error);
    if (status != ARB_OK) file_blame(path, error);
    return status;
}

arb_status card_source_open(CardSource *source, const Request *request, Refusal *error) {
    *source = (CardSource){.request = request};
    const Word *file = request_find(request, &cards_option);
    if (!file) {
        source->shelf = (CardShelf){.load = load_stored, .data = source};
        return ARB_OK;
    }
    TRY(card_file_import(request, file->raw, &source->import, error));
    return card_index_open(out_contents(&source->import->index), &source->shelf.index, error);
}

void card_source_close(CardSource *source) {
    arb_magic_import_free(source->import);
    out_free(&source->stored);
    *source = (CardSource){0};
}
