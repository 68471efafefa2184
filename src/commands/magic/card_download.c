#include "commands/magic/card_download.h"

#include "commands/files.h"
#include "commands/magic/card_intake.h"
#include "magic/notation/card_file/listing.h"

#include <stdio.h>

enum { CARD_DOWNLOAD_LIMIT = 1 << 30 };

typedef struct {
    const char *url;
    Out *index;
} Cards;

static arb_status read_cards(const Request *request, const char *path, void *data, Refusal *error) {
    const Cards *cards = data;
    return card_file_import(request, (CardFile){path, cards->url}, cards->index, error);
}

static arb_status download_cards(const Request *request, Cards cards, const char *sha256,
                                 Refusal *error) {
    Download download = {cards.url, CARD_DOWNLOAD_LIMIT, sha256, read_cards, &cards};
    return download_file(request, download, error);
}

static arb_status blame(const char *url, arb_status status, Refusal *error) {
    if (status != ARB_OK) file_blame(url, error);
    return status;
}

static bool is_encrypted(const char *url) { return !strncmp(url, "https:", strlen("https:")); }

static arb_status find_file(const char *url, Text listing, Out *address, Refusal *error) {
    TRY(listing_read_address(listing, address, error));
    Text found = text_of(address->bytes);
    if (is_web_address(found) && (is_encrypted(found.at) || !is_encrypted(url))) return ARB_OK;
    return REFUSE(error, ARB_SYNTAX, "listing-address-refused",
                  "the reply gives {text} for the cards, which is not an https address", found);
}

arb_status download_from_scryfall(const Request *request, const char *url, Out *index,
                                  Refusal *error) {
    Out listing = {0}, address = {0};
    arb_status status = download_text(request, url, &listing, error);
    if (status == ARB_OK)
        status = blame(url, find_file(url, out_contents(&listing), &address, error), error);
    if (status == ARB_OK)
        status = download_cards(request, (Cards){address.bytes, index}, NULL, error);
    out_free(&listing);
    out_free(&address);
    return status;
}

arb_status download_from_mtgjson(const Request *request, const char *url, Out *index,
                                 Refusal *error) {
    char beside[URL_LIMIT + sizeof ".sha256"], sha256[SHA256_DIGITS + 1];
    int path_end = (int)strcspn(url, "?#");
    snprintf(beside, sizeof beside, "%.*s.sha256%s", path_end, url, url + path_end);
    Out listing = {0};
    arb_status status = download_text(request, beside, &listing, error);
    if (status == ARB_OK)
        status = blame(beside, listing_read_sha256(out_contents(&listing), sha256, error), error);
    out_free(&listing);
    TRY(status);
    return download_cards(request, (Cards){url, index}, sha256, error);
}
