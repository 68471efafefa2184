/* magic cards import: from a bulk card file to the index in the data folder. */
#include "commands/files.h"
#include "commands/magic/card_intake.h"
#include "commands/magic/card_source.h"

typedef struct {
    size_t creatures, faces, tokens; /* a token is neither of the others */
} Counts;

static Counts count_faces(const CardIndex *index) {
    Counts counts = {0};
    for (size_t at = 0; at < index->count; at++) {
        Face face = card_index_face(index, at);
        counts.tokens += face.is_token;
        counts.faces += !face.is_token;
        counts.creatures += !face.is_token && face_fights(&face);
    }
    return counts;
}

static void print_import(const Request *request, const CardIndex *index, const char *path,
                         Reply *reply) {
    Counts counts = count_faces(index);
    if (request->json) {
        json_open_object(&reply->json, NULL);
        json_add_integer(&reply->json, "creatures", (int64_t)counts.creatures);
        json_add_integer(&reply->json, "faces", (int64_t)counts.faces);
        json_add_string(&reply->json, "path", path);
        json_close(&reply->json);
        return;
    }
    out_format(&reply->out, "Imported %zu creature%s into ", counts.creatures,
               plural(counts.creatures));
    out_untrusted(&reply->out, text_of(path));
    out_char(&reply->out, '\n');
}

static arb_status refuse_pages(const char *file, Refusal *error) {
    REFUSAL_SET(error, ARB_SYNTAX, "import-lacks-pages",
                "this is only a part of a Scryfall search, and would replace every imported card; "
                "take a bulk file, or join all its pages in one file");
    file_blame(file, error);
    return ARB_SYNTAX;
}

static arb_status run_import(const Request *request, Reply *reply, Refusal *error) {
    char path[PATH_SIZE];
    TRY(file_in_data_folder(request, CARD_INDEX_FILE, path, error));
    Out bytes;
    CardIndex index;
    bool lacks_pages = false;
    const char *file = request->operands[0].raw;
    arb_status status = card_file_index(request, file, &bytes, &lacks_pages, error);
    if (status == ARB_OK && lacks_pages) status = refuse_pages(file, error);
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
               "any earlier import, and a "
               "file that is refused leaves those as they were. One such file is at "
               "https://mtgjson.com/api/v5/AtomicCards.json.gz",
    .example = "magic cards import examples/cards.json",
    .run = run_import,
};
