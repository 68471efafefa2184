/* arbitro/briscola_record.h. */
#include "briscola/notation/record.h"
#include "briscola/api/convert.h"
#include "briscola/api/null.h"
#include "briscola/rules/referee.h"

#include <stdlib.h>

static arb_status export_records(const Records *from, arb_briscola_record **to, Refusal *error) {
    *to = calloc(from->count, sizeof **to);
    if (!*to) return REFUSE_MEMORY(error);
    for (size_t i = 0; i < from->count; i++) export_record(&from->games[i], *to + i);
    return ARB_OK;
}

arb_status arb_briscola_read_records(const char *bytes, size_t size, arb_briscola_record **records,
                                     size_t *count, arb_error *error) {
    if (!bytes || !records || !count) return briscola_refuse_null("an argument", error);
    Refusal refusal;
    Records read = {0};
    *records = NULL;
    arb_status status =
        briscola_records_read((Text){bytes, bytes + size}, &(Spelling){0}, &read, &refusal);
    if (status == ARB_OK) status = export_records(&read, records, &refusal);
    *count = status == ARB_OK ? read.count : 0;
    free(read.games);
    return refusal_export(status, &refusal, error);
}

void arb_briscola_free_records(arb_briscola_record *records) { free(records); }

/* The game is played again from its deal, so that the writer may trust it. */
static arb_status write_record(Record *record, char text[ARB_RECORD_TEXT_SIZE], Refusal *error) {
    Table *game = &record->game;
    if ((unsigned)game->played_count > ARB_DECK_SIZE ||
        (unsigned)game->swap_count > ARB_MOST_SWAPS || (unsigned)record->own_seat >= ARB_MOST_SEATS)
        return REFUSE(error, ARB_ILLEGAL, "game-not-refereed",
                      "the record's game was not made by the referee");
    TRY(briscola_rewind(&record->deal, game, game->played_count, game, error));
    return briscola_record_text(record, text, error);
}

arb_status arb_briscola_write_record(const arb_briscola_record *record,
                                     char text[ARB_RECORD_TEXT_SIZE], arb_error *error) {
    if (!record || !text) return briscola_refuse_null("the record or the text", error);
    Refusal refusal;
    Record given;
    import_record(record, &given);
    return refusal_export(write_record(&given, text, &refusal), &refusal, error);
}
