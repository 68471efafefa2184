#include "commands/magic/card_output.h"

#include "commands/magic/board_output.h"
#include "magic/model/worth.h"
#include "magic/notation/cards/verdict.h"
#include "magic/notation/describe.h"
#include "magic/notation/summary.h"
#include "magic/notation/words/keyword_scan.h"

static bool has_size(const Card *card) {
    return face_fights(&card->face) && !card->permanent.lacks_size;
}

static void write_meaning(Out *out, const Card *card, const Reading *reading, Verdict verdict) {
    const char *joint = "";
    if (verdict == LINE_KEYWORDS) out_string(out, "keywords");
    if (verdict == LINE_IDLE) out_string(out, line_idleness(card, reading));
    if (verdict == LINE_UNREAD)
        out_string(out, "it is left out, and answers say when that could matter");
    for (const Ability *ability = card->permanent.abilities; verdict == LINE_READ && ability;
         ability = ability->next) {
        if (!reading_gave(reading, ability) || ability_effect_is_unread(ability)) continue;
        out_string(out, joint);
        ability_write(out, ability);
        joint = ". ";
    }
}

static void add_stat(Json *json, const char *key, const Card *card, int32_t value) {
    if (has_size(card)) {
        json_add_integer(json, key, value);
    } else {
        json_add_null(json, key);
    }
}

static void add_inert(Json *json, const Card *card, const Reading *reading) {
    if (line_verdict(card, reading) == LINE_IDLE) json_add_text(json, NULL, reading->line);
    for (Text rest = reading->line;
         line_verdict(card, reading) == LINE_KEYWORDS && !text_empty(rest);) {
        Text item = scan_field(&rest, ",;"), scanned = item;
        if (keyword_scan_inert(&scanned)) json_add_text(json, NULL, item);
    }
}

static void add_lines(Json *json, const Card *card) {
    static const char *const verdicts[] = {"keywords", "idle", "read", "unread"};
    Out scratch = {0};
    json_open_array(json, "lines");
    for (const Reading *reading = card->readings; reading; reading = reading->next) {
        Verdict verdict = line_verdict(card, reading);
        json_open_object(json, NULL);
        json_add_text(json, "text", reading->line);
        json_add_string(json, "verdict", verdicts[verdict]);
        write_meaning(&scratch, card, reading, verdict);
        json_add_written(json, "meaning", &scratch);
        json_close(json);
    }
    json_close(json);
    out_free_draft(&scratch, json->out);
}

void card_add_json(Json *json, const Card *card) {
    const Permanent *permanent = &card->permanent;
    json_add_string(json, "name", card->face.name);
    add_stat(json, "power", card, permanent->power);
    add_stat(json, "toughness", card, permanent->toughness);
    json_add_string(json, "printed_power", card->face.power);
    json_add_string(json, "printed_toughness", card->face.toughness);
    creature_add_traits_json(json, permanent);
    add_stat(json, "worth", card, default_worth(permanent));
    json_add_string(json, "type_line", card->face.type_line);
    json_add_string(json, "cost", card->face.cost);
    if (card->face.front_cost) json_add_string(json, "front_cost", card->face.front_cost);
    json_add_string(json, "text", card->face.text);
    if (card->face.is_token) json_add_bool(json, "token", true);
    json_add_bool(json, "attaches", card_can_be_attached(card));
    json_add_bool(json, "needs_size", permanent->lacks_size && !card_defines_size(card));
    json_add_bool(json, "reliable", card_is_reliable(card));
    add_lines(json, card);
    json_add_bool(json, "unmodelled", permanent->unmodelled != NULL);
    json_open_array(json, "unmodelled_text");
    for (const Reading *reading = card->readings; reading; reading = reading->next)
        if (!reading->is_bare) json_add_text(json, NULL, reading->line);
    json_close(json);
    json_open_array(json, "inert_text");
    for (const Reading *reading = card->readings; reading; reading = reading->next)
        add_inert(json, card, reading);
    json_close(json);
}

static void print_size(Out *out, const Card *card) {
    out_untrusted(out, text_of(card->face.power));
    out_char(out, '/');
    out_untrusted(out, text_of(card->face.toughness));
    creature_write_attributes(out, &card->permanent, DESCRIBE_KEYWORDS, " ");
}

void card_print_briefly(Out *out, const Card *card) {
    if (face_fights(&card->face)) print_size(out, card);
    if (!face_fights(&card->face)) out_untrusted(out, text_of(card->face.type_line));
    out_string(out, !card_is_reliable(card)      ? " (and text that was not read)"
                    : card->permanent.unmodelled ? " (and text)"
                                                 : "");
}

static void print_line(Out *out, const Card *card, const Reading *reading, Verdict verdict) {
    static const char *const labels[] = {"Read as ",
                                         "No effect in combat: ", "Read as: ", "Not read: "};
    for (Text rest = reading->line; !text_empty(rest); out_char(out, '\n'))
        out_untrusted(out, scan_field(&rest, "\n"));
    out_style(out, verdict == LINE_UNREAD ? STYLE_YELLOW : STYLE_DIM);
    out_format(out, "  %s", labels[verdict]);
    write_meaning(out, card, reading, verdict);
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}

void card_print(Out *out, const Card *card, bool explain) {
    out_style(out, STYLE_BOLD);
    creature_print_label(out, &card->permanent);
    out_style(out, STYLE_PLAIN);
    if (face_fights(&card->face)) out_char(out, ' ');
    if (face_fights(&card->face)) print_size(out, card);
    out_string(out, card_is_reliable(card) ? "\n" : " (not reliable: some text was not read)\n");
    out_untrusted(out, text_of(card->face.type_line));
    creature_write_attributes(out, &card->permanent, DESCRIBE_COLOURS, "; ");
    if (has_size(card)) out_format(out, "; worth %d", (int)default_worth(&card->permanent));
    if (card->permanent.lacks_size && !card_defines_size(card))
        out_string(out, "; give its size after its name");
    out_string(out, card->face.lacks_text
                        ? "\nAn earlier import did not keep its text; get the cards again.\n"
                        : "\n");
    for (const Reading *reading = card->readings; reading; reading = reading->next) {
        Verdict verdict = line_verdict(card, reading);
        if (explain || verdict != LINE_KEYWORDS) print_line(out, card, reading, verdict);
    }
}
