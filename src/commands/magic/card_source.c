#include "commands/magic/card_source.h"

#include "commands/files.h"
#include "commands/magic/card_intake.h"

const Option cards_option = {
    .name = "cards",
    .value = "FILE",
    .help = "take cards from this Scryfall or MTGJSON file, in place of the imported ones",
};

static arb_status load_stored(void *data, CardIndex *index, Refusal *error) {
    CardSource *source = data;
    char path[PATH_SIZE];
    if (!source->request->host->data_folder) return ARB_OK;
    TRY(file_in_data_folder(source->request, CARD_INDEX_FILE, path, error));
    if (!file_exists(source->request, path)) return ARB_OK;
    source->bytes.size = 0;
    TRY(file_load(source->request, path, INDEX_SIZE_LIMIT, &source->bytes, error));
    arb_status status = card_index_open(out_contents(&source->bytes), index, error);
    if (status != ARB_OK) file_blame(path, error);
    return status;
}

static void warn_of_pages(const Request *request, const char *path) {
    Refusal *warning = warnings_add(request->warnings);
    REFUSAL_SET(
        warning, ARB_OK, "cards-lack-pages",
        "this is only a part of a Scryfall search, so cards on its other pages are unknown");
    file_blame(path, warning);
    refusal_mark_option(warning, cards_option.name);
}

arb_status card_source_open(CardSource *source, const Request *request, Refusal *error) {
    *source = (CardSource){.database = {.warnings = request->warnings}, .request = request};
    const Word *file = request_find(request, &cards_option);
    if (!file) {
        source->database.load = load_stored;
        source->database.data = source;
        return ARB_OK;
    }
    bool lacks_pages = false;
    CardFile given = {file->raw, file->raw};
    TRY(card_file_index(request, given, &source->bytes, &lacks_pages, error));
    if (lacks_pages) warn_of_pages(request, file->raw);
    return card_index_open(out_contents(&source->bytes), &source->database.index, error);
}

void card_source_close(CardSource *source) {
    cards_free(&source->database);
    out_free(&source->bytes);
    *source = (CardSource){0};
}
