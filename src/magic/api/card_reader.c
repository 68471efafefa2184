#include "arbitro/magic_cards.h"
#include "magic/notation/card_file/reader.h"

arb_magic_card_reader *arb_magic_card_reader_new(arb_magic_import *import) {
    return import ? card_reader_new(import) : NULL;
}

static arb_status refuse_null(const char *what, Refusal *error) {
    return REFUSE(error, ARB_USAGE, "null-argument", "{what} is NULL", what);
}

static arb_status feed(CardReader *reader, const char *bytes, size_t size, Refusal *error) {
    if (!reader) return refuse_null("the reader", error);
    if (!bytes && size > 0) return refuse_null("the chunk", error);
    return card_reader_feed(reader, size > 0 ? (Text){bytes, bytes + size} : text_of(""), error);
}

arb_status arb_magic_card_reader_feed(arb_magic_card_reader *reader, const void *bytes, size_t size,
                                      arb_error *error) {
    Refusal refusal;
    return refusal_export(feed(reader, bytes, size, &refusal), &refusal, error);
}

arb_status arb_magic_card_reader_finish(arb_magic_card_reader *reader, arb_error *error) {
    Refusal refusal;
    arb_status status =
        reader ? card_reader_end(reader, &refusal) : refuse_null("the reader", &refusal);
    return refusal_export(status, &refusal, error);
}

bool arb_magic_card_reader_lacks_pages(const arb_magic_card_reader *reader) {
    return reader && card_reader_lacks_pages(reader);
}

void arb_magic_card_reader_free(arb_magic_card_reader *reader) { card_reader_free(reader); }
