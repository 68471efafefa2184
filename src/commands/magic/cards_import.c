/* magic cards import: from a bulk card file to the index in the data folder. */
#include "commands/files.h"
#include "commands/magic/card_source.h"
#include "magic/notation/cards/import.h"

static void print_import(const Request *request, const arb_magic_import *import, const char *path,
                         Reply *reply) {
    if (request->json) {
        json_open_object(&reply->json, NULL);
        json_add_integer(&reply->json, "creatures", (int64_t)import->creatures);
        json_add_integer(&reply->json, "faces", (int64_t)import->records);
        json_add_string(&reply->json, "path", path);
        json_close(&reply->json);
        return;
    }
    out_format(&reply->out, "Imported %zu creature%s into ", import->creatures,
               plural(import->creatures));
    out_untrusted(&reply->out, text_of(path));
    out_char(&reply->out, '\n');
}

static arb_status run_import(const Request *request, Reply *reply, Refusal *error) {
    char path[PATH_SIZE];
    TRY(file_in_data_folder(request, CARD_INDEX_FILE, path, error));
    arb_magic_import *import;
    arb_status status = card_file_import(request, request->operands[0].raw, &import, error);
    if (status == ARB_OK) status = file_save(request, path, &import->index, error);
    if (status == ARB_OK) print_import(request, import, path, reply);
    arb_magic_import_free(import);
    return status;
}

const Command magic_cards_import_command = {
    .name = "cards import",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "learn every card from a Scryfall or MTGJSON file",
    .details = "It reads Scryfall's bulk data, as an array or as JSON Lines, and MTGJSON's "
               "AtomicCards, gzipped or not. The cards replace those of any earlier import, and a "
               "file that is refused leaves those as they were. One such file is at "
               "https://mtgjson.com/api/v5/AtomicCards.json.gz",
    .example = "magic cards import examples/cards.json",
    .run = run_import,
};
