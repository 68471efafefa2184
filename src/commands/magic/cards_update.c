/* magic cards update: from Scryfall or MTGJSON to the index in the data folder. */
#include "commands/files.h"
#include "commands/magic/card_download.h"
#include "commands/magic/card_source.h"
#include "commands/magic/import_output.h"
#include "commands/magic/update_note.h"

enum { SOURCE_SCRYFALL, SOURCE_MTGJSON, SOURCE_COUNT };

static const char *const source_names[SOURCE_COUNT + 1] = {"scryfall", "mtgjson"};

static const struct {
    const char *url, *printings_url;
    CardDownload *download;
} sources[SOURCE_COUNT] = {
    {"https://api.scryfall.com/bulk-data/oracle_cards",
     "https://api.scryfall.com/bulk-data/default_cards", download_from_scryfall},
    {"https://mtgjson.com/api/v5/AtomicCards.json.gz",
     "https://mtgjson.com/api/v5/AllPrintings.json.gz", download_from_mtgjson},
};

static const Option source_option = {"source", .value = "NAME", .choices = source_names,
                                     .help = "whose cards to take; scryfall unless given"};
static const Option url_option = {
    "url", .value = "URL",
    .help = "another address for Scryfall's bulk-data object, or for MTGJSON's file"};
static const Option printings_option = {
    "printings",
    .help = "take the larger file of every printing, which names the cards in Arena's logs"};
static const Option force_option = {"force", .help = "download even within a day of the last time"};

typedef struct {
    int source;
    const char *url;
    char path[PATH_SIZE];
    bool downloaded;
    Out bytes; /* of the index */
    CardIndex index;
} Update;

static arb_status read_source(const Request *request, Update *update, Refusal *error) {
    update->source = request_choice(request, &source_option, SOURCE_SCRYFALL);
    const Word *given = request_find(request, &url_option);
    update->url = request_has(request, &printings_option) ? sources[update->source].printings_url
                                                          : sources[update->source].url;
    if (given) update->url = given->raw;
    if (is_web_address(text_of(update->url))) return ARB_OK;
    REFUSAL_SET(error, ARB_SYNTAX, "not-a-web-address",
                "{text} is not an http or https address, in ASCII and without spaces",
                text_of(update->url));
    refusal_in_option(error, url_option.name);
    return ARB_SYNTAX;
}

/* An index that is missing, damaged or imported since is downloaded again. */
static bool open_if_recent(const Request *request, Update *update) {
    return file_load(request, update->path, INDEX_SIZE_LIMIT, &update->bytes, NULL) == ARB_OK &&
           update_is_recent(request, out_contents(&update->bytes), update->url) &&
           card_index_open(out_contents(&update->bytes), &update->index, NULL) == ARB_OK;
}

static arb_status replace_index(const Request *request, Update *update, Refusal *error) {
    out_free(&update->bytes);
    TRY(sources[update->source].download(request, update->url, &update->bytes, error));
    TRY(card_index_open(out_contents(&update->bytes), &update->index, error));
    TRY(file_save(request, update->path, &update->bytes, error));
    update_note_save(request, out_contents(&update->bytes), update->url);
    return ARB_OK;
}

static void print_update(const Request *request, const Update *update, Reply *reply) {
    if (request->json) {
        json_open_object(&reply->json, NULL);
        import_add_members(&reply->json, &update->index, update->path);
        json_add_bool(&reply->json, "downloaded", update->downloaded);
        json_add_string(&reply->json, "source", source_names[update->source]);
        json_add_string(&reply->json, "url", update->url);
        json_close(&reply->json);
    } else if (update->downloaded) {
        import_print(&reply->out, &update->index, update->path);
    } else {
        out_string(&reply->out,
                   "The cards are less than a day old; --force downloads them again.\n");
    }
}

static arb_status run_update(const Request *request, Reply *reply, Refusal *error) {
    Update update = {0};
    TRY(read_source(request, &update, error));
    TRY(file_in_data_folder(request, CARD_INDEX_FILE, update.path, error));
    update.downloaded = request_has(request, &force_option) || !open_if_recent(request, &update);
    arb_status status = update.downloaded ? replace_index(request, &update, error) : ARB_OK;
    if (status == ARB_OK) print_update(request, &update, reply);
    out_free(&update.bytes);
    return status;
}

const Command magic_cards_update_command = {
    .name = "cards update",
    .summary = "download every card from Scryfall or MTGJSON, and import them",
    .details = "No other command uses the network. It runs curl, and takes about 25 MB from "
               "Scryfall. The cards replace those of any earlier import, and a download that "
               "fails leaves those as they were. Within a day of the last download from the same "
               "address it asks for nothing.",
    .example = "magic cards update",
    .options = (const Option *const[]){&source_option, &printings_option, &url_option,
                                       &force_option, NULL},
    .run = run_update,
};
