#include "magic/notation/card_file/listing.h"

#include "core/json_input/json_stream.h"
#include "core/json_input/json_text.h"

#include <stdlib.h>

typedef struct {
    Out *address;
    bool is_next, found;
    JsonStream stream;
} Reader;

/* Only the outer object is entered, so every key is one of its own. */
static arb_status hear(void *data, JsonKind kind, Text text, Refusal *error) {
    Reader *reader = data;
    if (kind == JSON_OBJECT && reader->stream.scanner.entered == 0)
        json_enter(&reader->stream.scanner);
    if (kind == JSON_STRING && reader->is_next) {
        reader->address->size = 0;
        reader->found = json_decode(text, reader->address);
        out_char(reader->address, 0);
    }
    reader->is_next = kind == JSON_KEY && text_is(text, "jsonl_download_uri");
    return reader->address->status == ARB_OK ? ARB_OK : REFUSE_MEMORY(error);
}

arb_status listing_read_address(Text listing, Out *address, Refusal *error) {
    Reader *reader = calloc(1, sizeof *reader);
    if (!reader) return REFUSE_MEMORY(error);
    reader->address = address;
    reader->stream.scanner = (JsonScanner){hear, reader};
    arb_status status = json_stream_feed(&reader->stream, listing, error);
    if (status == ARB_OK) status = json_stream_end(&reader->stream, error);
    bool found = status == ARB_OK && reader->found;
    json_stream_free(&reader->stream);
    free(reader);
    if (found || status == ARB_LIMIT) return status;
    return REFUSE(error, ARB_SYNTAX, "not-a-bulk-listing",
                  "the reply is not Scryfall's bulk data, which is JSON with a jsonl_download_uri");
}

static bool is_hexadecimal(char c) {
    return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f');
}

arb_status listing_read_sha256(Text listing, char digits[SHA256_DIGITS + 1], Refusal *error) {
    if (text_size(listing) >= 3 && !memcmp(listing.at, "\357\273\277", 3))
        listing.at += 3; /* a BOM */
    scan_spaces(&listing);
    size_t count = 0;
    for (; count < SHA256_DIGITS && is_hexadecimal(scan_peek(&listing)); count++)
        digits[count] = to_lower(*listing.at++);
    digits[count] = 0;
    if (count == SHA256_DIGITS && strchr(" \t\r\n", scan_peek(&listing))) return ARB_OK;
    return REFUSE(error, ARB_SYNTAX, "not-a-checksum", "the reply is not a SHA-256 checksum");
}
