#include "invented.h"

#include "commands/files.h"
#include "commands/magic/card_source.h"
#include "magic/notation/cards/verdict.h"
#include "magic/notation/summary.h"
#include "support/ask.h"

static arb_magic_face face_of(const char *name, Invented card) {
    const char *type_line = card.type_line ? card.type_line : "Legendary Creature — Human";
    const char *size = strstr(type_line, "Creature") || strstr(type_line, "Vehicle") ? "2" : "";
    return (arb_magic_face){name, "normal", type_line, card.text, size, size, "W"};
}

/* The gravest verdict on any of its lines. */
static Verdict read_invented(Invented invented, Out *summary) {
    arb_magic_face given = face_of("Ilse", invented);
    Face face = {given.name,  given.layout,    given.type_line, given.text,
                 given.power, given.toughness, given.colours,   "{W}"};
    Arena arena = {0};
    Card card;
    Verdict gravest = LINE_KEYWORDS;
    assert_true(card_read(&arena, &face, &card));
    for (const Reading *reading = card.readings; reading; reading = reading->next)
        if (line_verdict(&card, reading) > gravest) gravest = line_verdict(&card, reading);
    for (const Ability *ability = card.permanent.abilities; ability; ability = ability->next) {
        ability_write(summary, ability);
        out_string(summary, ". ");
    }
    out_char(summary, 0);
    arena_free(&arena);
    return gravest;
}

static void assert_verdict(Invented card, Verdict wanted, const char *part) {
    static const char *const names[] = {"keywords", "idle", "read", "unread"};
    Out summary = {0};
    Verdict verdict = read_invented(card, &summary);
    if (verdict != wanted || !strstr(summary.bytes, part))
        fail_msg("\"%s\" is %s, as \"%s\"; wanted %s, with \"%s\"", card.text, names[verdict],
                 summary.bytes, names[wanted], part);
    out_free(&summary);
}

void assert_read(Invented card, const char *part) { assert_verdict(card, LINE_READ, part); }
void assert_idle(Invented card) { assert_verdict(card, LINE_IDLE, ""); }
void assert_unread(Invented card) { assert_verdict(card, LINE_UNREAD, ""); }

static void install(Harness *harness, Invented ilse, Invented otto) {
    const arb_magic_face faces[] = {face_of("Ilse", ilse), face_of("Otto", otto),
                                    face_of("Bystander", (Invented){""})};
    arb_magic_import *import = arb_magic_import_new();
    arb_magic_cards cards;
    for (size_t at = 0; at < COUNT_OF(faces); at++)
        assert_int_equal(arb_magic_import_add(import, &faces[at], NULL), ARB_OK);
    assert_int_equal(arb_magic_import_finish(import, &cards, NULL), ARB_OK);
    harness_put(harness, "data/" CARD_INDEX_FILE,
                (Text){cards.bytes, (const char *)cards.bytes + cards.size});
    arb_magic_import_free(import);
}

static void assert_answer(Invented ilse, Invented otto, const char *words, const char *part,
                          bool is_reliable) {
    Harness harness;
    Out line = {0};
    harness_open(&harness);
    install(&harness, ilse, otto);
    out_format(&line, "magic %s --json", words);
    out_char(&line, 0);
    const char *answer = harness_ask(&harness, line.bytes);
    if (!strstr(answer, part) || (strstr(answer, "\"reliable\":false") == NULL) != is_reliable)
        fail_msg("\"%s\" in \"%s\" should be %s, with %s, but gives %s", ilse.text, words,
                 is_reliable ? "reliable" : "in doubt", part, answer);
    out_free(&line);
    harness_close(&harness);
}

void assert_plays(Invented ilse, Invented otto, const char *words, const char *part) {
    assert_answer(ilse, otto, words, part, true);
}

void assert_doubted(Invented ilse, Invented otto, const char *words) {
    assert_answer(ilse, otto, words, "", false);
}
