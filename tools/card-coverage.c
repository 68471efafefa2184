/* Prints the share of permanents whose text is read, and the commonest phrases at which the grammar
 * stops.
 *
 *     tools-card-coverage CARD_FILE [--names FILE] [--top N] [--lines read|idle|unread]
 *
 * The card file is any that `magic cards import` takes. --names counts only the cards named in a
 * file, one a line. --lines lists each such line in place of the phrases. */
#include "core/list.h"
#include "magic/notation/card_file/reader.h"
#include "magic/notation/cards/cards.h"
#include "magic/notation/cards/verdict.h"
#include "magic/notation/summary.h"

#include <stdio.h>
#include <stdlib.h>

enum { PHRASE_WORDS = 3, PHRASE_SIZE = 64 };

typedef struct {
    char text[PHRASE_SIZE];
    size_t count;
    const char *example;
} Phrase;

typedef struct {
    const char *lines; /* the verdict whose lines are listed, or NULL */
    size_t cards, reliable;
    Phrase *phrases;
    size_t count, capacity;
} Tally;

static _Noreturn void fail(const char *message) {
    fprintf(stderr, "card-coverage: %s\n", message);
    exit(1);
}

static CardIndex import_cards(const char *path, arb_magic_import *import) {
    Refusal error;
    refusal_clear(&error);
    CardReader *reader = card_reader_new(import);
    FILE *file = freopen(path, "rb", stdin) ? popen("gzip --decompress --force", "r") : NULL;
    if (!reader || !file) fail("cannot read the card file");
    static char chunk[1 << 16];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
        if (card_reader_feed(reader, (Text){chunk, chunk + size}, &error) != ARB_OK)
            fail(error.message);
    arb_magic_cards cards;
    CardIndex index;
    if (pclose(file) != 0 || card_reader_end(reader, &error) != ARB_OK ||
        card_import_finish(import, &cards, &error) != ARB_OK ||
        card_index_open((Text){cards.bytes, (const char *)cards.bytes + cards.size}, &index,
                        &error) != ARB_OK)
        fail(error.message);
    card_reader_free(reader);
    return index;
}

static void add_phrase(Tally *tally, const Card *card, Text rest) {
    Phrase phrase = {.count = 1, .example = card->face.name};
    Text words = rest = text_trim(rest);
    for (size_t word = 0; word < PHRASE_WORDS; word++) words.end = scan_field(&rest, " \n").end;
    text_copy(words, phrase.text, sizeof phrase.text);
    tally->phrases =
        list_reserve(tally->phrases, &tally->capacity, tally->count + 1, sizeof phrase);
    if (!tally->phrases) fail("out of memory");
    tally->phrases[tally->count++] = phrase;
}

static void list_line(const Card *card, const Reading *reading, Verdict verdict) {
    Out out = {0};
    out_format(&out, "%s\t", card->face.name);
    out_untrusted(&out, reading->line);
    out_char(&out, '\t');
    if (verdict == LINE_UNREAD) out_untrusted(&out, reading->unread);
    if (verdict == LINE_IDLE) out_string(&out, line_idleness(card, reading));
    for (const Ability *ability = card->permanent.abilities; verdict == LINE_READ && ability;
         ability = ability->next) {
        if (reading_gave(reading, ability)) ability_write(&out, ability);
        if (reading_gave(reading, ability)) out_string(&out, ". ");
    }
    printf("%.*s\n", (int)out.size, out.bytes);
    out_free(&out);
}

static void count_card(Tally *tally, const Face *face) {
    static const char *const verdicts[] = {"keywords", "idle", "read", "unread"};
    Arena arena = {0};
    Card card;
    if (!card_read(&arena, face, &card)) fail("out of memory");
    tally->cards++;
    tally->reliable += card_is_reliable(&card);
    for (const Reading *reading = card.readings; reading; reading = reading->next) {
        Verdict verdict = line_verdict(&card, reading);
        if (verdict == LINE_UNREAD) add_phrase(tally, &card, reading->unread);
        if (tally->lines && !strcmp(tally->lines, verdicts[verdict]))
            list_line(&card, reading, verdict);
    }
    arena_free(&arena);
}

static void count_named(Tally *tally, CardIndex index, const char *path) {
    CardDatabase database = {index};
    FILE *file = fopen(path, "r");
    if (!file) fail("cannot read the file of names");
    for (char line[NAME_LIMIT]; fgets(line, sizeof line, file);) {
        Text rest = text_of(line), name = scan_field(&rest, "\r\n");
        Face face;
        bool found = false;
        if (text_empty(name)) continue;
        if (cards_scan_name(&database, &name, &face, &found, NULL) != ARB_OK || !found) {
            fprintf(stderr, "not found, and counted as unread: %s", line);
            tally->cards++;
        } else {
            count_card(tally, &face);
        }
    }
    fclose(file);
}

static int by_text(const void *one, const void *other) {
    return strcmp(((const Phrase *)one)->text, ((const Phrase *)other)->text);
}

static int by_count(const void *a, const void *b) {
    const Phrase *one = a, *other = b;
    return one->count != other->count ? (one->count < other->count) - (one->count > other->count)
                                      : by_text(a, b);
}

static void print_phrases(Tally *tally, size_t top) {
    size_t kept = 0;
    if (tally->count == 0) return;
    qsort(tally->phrases, tally->count, sizeof(Phrase), by_text);
    for (size_t at = 0; at < tally->count; at++) {
        if (kept > 0 && by_text(&tally->phrases[kept - 1], &tally->phrases[at]) == 0) {
            tally->phrases[kept - 1].count++;
        } else {
            tally->phrases[kept++] = tally->phrases[at];
        }
    }
    qsort(tally->phrases, kept, sizeof(Phrase), by_count);
    for (size_t at = 0; at < kept && at < top; at++)
        printf("%5zu  %-40s  %s\n", tally->phrases[at].count, tally->phrases[at].text,
               tally->phrases[at].example);
}

int main(int argc, char **argv) {
    const char *names = NULL;
    size_t top = 30;
    Tally tally = {0};
    if (argc % 2 != 0) fail("usage: CARD_FILE [--names FILE] [--top N] [--lines read|idle|unread]");
    for (int at = 2; at < argc; at += 2) {
        if (!strcmp(argv[at], "--names"))
            names = argv[at + 1];
        else if (!strcmp(argv[at], "--top"))
            top = strtoul(argv[at + 1], NULL, 10);
        else if (!strcmp(argv[at], "--lines"))
            tally.lines = argv[at + 1];
        else
            fail("the options are --names, --top and --lines");
    }
    arb_magic_import *import = card_import_new();
    if (!import) fail("out of memory");
    CardIndex index = import_cards(argv[1], import);
    if (names) count_named(&tally, index, names);
    for (size_t at = 0; !names && at < index.count; at++) {
        Face face = card_index_face(&index, at);
        if (!face.is_token && !face_is_spell(&face)) count_card(&tally, &face);
    }
    if (!tally.lines) print_phrases(&tally, top);
    printf("%zu of %zu permanents are reliable: %.1f%%\n", tally.reliable, tally.cards,
           tally.cards ? 100.0 * (double)tally.reliable / (double)tally.cards : 0.0);
    free(tally.phrases);
    card_import_free(import);
    return 0;
}
