/* magic cards import: from a bulk card file to the index in the data folder. */
#include "commands/files.h"
#include "commands/magic/card_intake.h"
#include "commands/magic/card_source.h"
#include "commands/magic/import_output.h"

static void print_import(const Request *request, const CardIndex *index, const char *path,
                         Reply *reply) {
    if (request->json) {
        json_open_object(&reply->json, NULL);
        import_add_members(&reply->json, index, path);
        json_close(&reply->json);
    } else {
        import_print(&reply->out, index, path);
    }
}

static arb_status run_import(const Request *request, Reply *reply, Refusal *error) {
    char path[PATH_SIZE];
    TRY(file_in_data_folder(request, CARD_INDEX_FILE, path, error));
    Out bytes;
    CardIndex index;
    const char *file = request->operands[0].raw;
    arb_status status = card_file_import(request, (CardFile){file, file}, &bytes, error);
    if (status == ARB_OK) status = card_index_open(out_contents(&bytes), &index, error);
    if (status == ARB_OK) status = file_save(request, path, &bytes, error);
    if (status == ARB_OK) print_import(request, &index, path, reply);
    out_free(&bytes);
    return status;
}

const Command magic_cards_import_command = {
    .name = "cards import",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "learn every card from a Scryfall or MTGJSON file",
    .details = "It reads Scryfall's bulk data, as an array or as JSON Lines, and MTGJSON's "
               "AtomicCards, AllPrintings or one set, gzipped or not. The cards replace those of "
               "any earlier import, and a file that is refused leaves those as they were. "
               "`magic cards update` downloads such a file and imports it.",
    .example = "magic cards import examples/cards.json",
    .run = run_import,
};
