#include "magic/notation/cards/cards.h"

#include "core/names.h"
#include "core/random.h"
#include "core/unicode.h"

#include <stdlib.h>

enum { CARD_BUCKETS = 256 };

static arb_status load_index(CardDatabase *database, Refusal *error) {
    if (database->load) TRY(database->load(database->data, &database->index, error));
    database->load = NULL;
    return ARB_OK;
}

static Face built_in_face(const BuiltInCard *card) {
    return (Face){card->name,      "",           card->type_line, card->text, card->power,
                  card->toughness, card->colours};
}

static Face instant_face(const BuiltInInstant *card) {
    return (Face){card->name, "", "Instant", card->text, "", "", card->colours, card->cost};
}

static bool has_key(const char *name, const char *key) {
    char other[NAME_KEY_SIZE];
    return to_lower(*name) == *key && name_key(text_of(name), other) && strcmp(key, other) == 0;
}

static void find_built_in_instant(const char *key, Face *face) {
    for (size_t at = 0; at < magic_built_in_instant_count; at++)
        if (has_key(magic_built_in_instants[at].name, key))
            *face = instant_face(&magic_built_in_instants[at]);
}

static void find_built_in(const char *key, Face *face) {
    for (size_t at = 0; at < magic_built_in_count; at++) {
        if (!has_key(magic_built_in_cards[at].name, key)) continue;
        *face = built_in_face(&magic_built_in_cards[at]);
        return;
    }
}

bool cards_has_built_in(const char *key) {
    Face face = {0};
    find_built_in(key, &face);
    return face.name != NULL;
}

/* Among cards with one key, a creature comes first, then another permanent, and then the name spelt
 * as it was typed. */
static int fitness(const Face *face, Text typed) {
    return 1 + 2 * (face_fights(face) + !face_is_spell(face)) + text_is(typed, face->name);
}

/* The best fit for a name, and another that fits as well. Each has no name when there is none. */
typedef struct {
    Text typed;
    Face best, rival;
} Match;

static Match find_name(const CardDatabase *database, Text typed) {
    const CardIndex *index = &database->index;
    Match match = {typed};
    char key[NAME_KEY_SIZE];
    if (name_key(typed, key) == 0) return match;
    int best = 0;
    for (size_t at = card_index_seek(index, key);
         at < index->count && !strcmp(card_index_key(index, at), key); at++) {
        Face face = card_index_face(index, at);
        if (face.is_token) continue;
        int fit = fitness(&face, typed);
        if (fit == best) match.rival = face;
        if (fit <= best) continue;
        best = fit;
        match = (Match){typed, face};
    }
    if (!match.best.name) find_built_in(key, &match.best);
    if (!match.best.name && database->finds_instants) find_built_in_instant(key, &match.best);
    return match;
}

static bool ends_name(char c) { return c != 0 && strchr(" \t,;([/|", c) != NULL; }

static Match scan_longest(const CardDatabase *database, Text *text) {
    Text rest = text_trim(*text);
    Text name = {rest.at, text_size(rest) > NAME_LIMIT ? rest.at + NAME_LIMIT : rest.end};
    for (; !text_empty(name); name.end--) {
        if (ends_name(name.end[-1]) || (name.end < rest.end && !ends_name(*name.end))) continue;
        Match match = find_name(database, name);
        if (!match.best.name) continue;
        text->at = name.end;
        return match;
    }
    return (Match){name};
}

static arb_status refuse_namesakes(const Match *match, Refusal *error) {
    const Face *one = &match->best, *other = &match->rival;
    return REFUSE(
        error, ARB_UNKNOWN, "ambiguous-card",
        "{text} fits two cards, {card} ({power}/{toughness}) and {other_card} "
        "({other_power}/{other_toughness}); give its size and keywords in place of its name",
        match->typed, one->name, one->power, one->toughness, other->name, other->power,
        other->toughness);
}

arb_status cards_scan_name(CardDatabase *database, Text *text, Face *face, bool *found,
                           Refusal *error) {
    TRY(load_index(database, error));
    Match match = scan_longest(database, text);
    *face = match.best;
    *found = face->name != NULL;
    if (!*found) return ARB_OK;
    if (match.rival.name && face_fights(face)) return refuse_namesakes(&match, error);

    /* A deck list names every face, "Delver of Secrets // Insectile Aberration", for the first. */
    for (Text rest = *text; scan_char(&rest, '/'); *text = rest) {
        scan_char(&rest, '/');
        if (!scan_longest(database, &rest).best.name) break;
    }
    return ARB_OK;
}

arb_status cards_find_printing(CardDatabase *database, uint32_t id, uint32_t other_face, Face *face,
                               bool *found, Refusal *error) {
    TRY(load_index(database, error));
    const CardIndex *index = &database->index;
    *found = card_index_find_printing(index, arena_key(id, false), face) ||
             card_index_find_printing(index, arena_key(other_face, true), face);
    if (!*found) return ARB_OK;
    Match match = find_name(database, text_of(face->name));
    *found = match.best.name == face->name && !match.rival.name;
    return ARB_OK;
}

static Face find_token(const CardIndex *index, const char *key) {
    for (const BuiltInCard *card = magic_usual_tokens;
         card < magic_usual_tokens + magic_usual_token_count; card++)
        if (has_key(card->name, key)) return built_in_face(card);
    Face plainest = {0};
    size_t size = strlen(key);
    for (size_t at = card_index_seek(index, key);
         at < index->count && !strncmp(card_index_key(index, at), key, size); at++) {
        Face face = card_index_face(index, at);
        Text ending = text_of(card_index_key(index, at) + size);
        if (face.is_token && (text_empty(ending) || text_is(ending, "token")) &&
            (!plainest.name || strlen(face.text) < strlen(plainest.text)))
            plainest = face;
    }
    return plainest;
}

static void warn_of_token(const CardDatabase *database, const Face *face) {
    Refusal *warning = warnings_add(database->warnings);
    REFUSAL_SET(warning, ARB_OK, "token-assumed",
                "{card} is taken as the {power}/{toughness} token", face->name, face->power,
                face->toughness);
    if (*face->text) REFUSAL_APPEND(warning, " with {text}", text_of(face->text));
    REFUSAL_APPEND(warning, "; for another, give its size and keywords");
}

arb_status cards_scan_token(CardDatabase *database, Text *text, Face *face, bool *found,
                            Refusal *error) {
    TRY(load_index(database, error));
    Text rest = *text, name = scan_field(&rest, ",;(");
    *found = false;
    for (char key[NAME_KEY_SIZE]; !*found && text_size(name) > 0 && text_size(name) <= NAME_LIMIT;
         name.end--) {
        Text after = text_trim((Text){name.end, text->end});
        if (is_space(name.end[-1]) || (name.end < text->end && !ends_name(*name.end)) ||
            (scan_peek(&after) >= 'A' && scan_peek(&after) <= 'Z' &&
             !scan_phrase(&after, "token")) ||
            !name_key(name, key))
            continue;
        *face = find_token(&database->index, key);
        if (!face->name && name.end[-1] == 's' && name_key((Text){name.at, name.end - 1}, key))
            *face = find_token(&database->index, key);
        *found = face->name != NULL;
        if (*found) text->at = name.end;
    }
    face->is_token = true;
    face->cost = "";
    if (*found && face_fights(face)) warn_of_token(database, face);
    return ARB_OK;
}

typedef struct ReadCard {
    Card card;
    struct ReadCard *next;
} ReadCard;

arb_status cards_read(CardDatabase *database, const Face *face, const Card **card, Refusal *error) {
    static ReadCard *const none[CARD_BUCKETS];
    if (!database->cards) database->cards = arena_copy(&database->arena, none, sizeof none);
    if (!database->cards) return REFUSE_MEMORY(error);
    ReadCard **bucket = &database->cards[random_mix((uintptr_t)face->name) % CARD_BUCKETS],
             *read = *bucket;
    while (read && read->card.face.name != face->name) read = read->next;
    if (!read) {
        read = arena_copy(&database->arena, &(ReadCard){.next = *bucket}, sizeof *read);
        if (!read || !card_read(&database->arena, face, &read->card)) return REFUSE_MEMORY(error);
        *bucket = read;
    }
    *card = &read->card;
    return ARB_OK;
}

void cards_free(CardDatabase *database) {
    cards_forget_board(database);
    arena_free(&database->arena);
    database->cards = NULL;
    database->keyword_abilities = NULL;
}

static void offer_names(const CardIndex *index, Text typed, Nearest *nearest) {
    nearest_start(nearest, typed);
    for (size_t at = 0; at < magic_built_in_count; at++)
        nearest_offer(nearest, text_of(magic_built_in_cards[at].name));
    for (size_t at = 0; at < index->count; at++) {
        Face face = card_index_face(index, at);
        if (!face_is_spell(&face) && !face.is_token) nearest_offer(nearest, text_of(face.name));
    }
}

/* Players call "Doran, the Siege Tower" Doran. */
static void offer_full_name(const CardIndex *index, Text typed, Nearest *nearest) {
    char key[NAME_KEY_SIZE];
    if (text_empty(typed) || !name_key(typed, key)) return;
    for (size_t at = card_index_seek(index, key);
         at < index->count && !strncmp(card_index_key(index, at), key, strlen(key)); at++) {
        const char *name = card_index_face(index, at).name;
        if (strcspn(name, ",") != text_size(typed) || !strchr(name, ',')) continue;
        text_copy(text_of(name), nearest->best, sizeof nearest->best);
        return;
    }
}

arb_status cards_refuse_name(const CardDatabase *database, Text text, bool takes_size,
                             Refusal *error) {
    if (!error) return ARB_UNKNOWN;
    Text rest = text, whole = scan_field(&rest, "([");
    rest = whole;
    /* What follows a comma is the rest of the name or an attribute, so both are tried. */
    Text first = scan_field(&rest, ",");
    Nearest nearest;
    offer_names(&database->index, text_empty(whole) ? text : whole, &nearest);
    if (!nearest.best[0] && !text_empty(first) && !text_empty(rest))
        offer_names(&database->index, first, &nearest);

    offer_full_name(&database->index, first, &nearest);
    nearest_explain(&nearest, "card", error);
    bool guessed = nearest.best[0] != 0;
    if (database->index.count > 0 && guessed) return ARB_UNKNOWN;
    if (guessed) {
        REFUSAL_APPEND(error, " If not, ");
    } else {
        REFUSAL_APPEND(error, "; ");
    }
    if (takes_size) REFUSAL_APPEND(error, "give a size such as {size}, or ", "2/2");
    REFUSAL_APPEND(error, "run \"{command}\" to know every card", "magic cards update");
    return ARB_UNKNOWN;
}

static bool face_is_trick(const Face *face) {
    return face_is_instant(face) || (!strncmp(face->text, "Flash", strlen("Flash")) &&
                                     !is_letter(face->text[strlen("Flash")]));
}

arb_status cards_refuse_card_in_hand(const CardDatabase *database, Text text, Refusal *error) {
    if (!error) return ARB_UNKNOWN;
    Nearest nearest;
    Text rest = text, name = scan_field(&rest, ",([");
    nearest_start(&nearest, text_trim(name));
    for (size_t at = 0; at < magic_built_in_instant_count; at++)
        nearest_offer(&nearest, text_of(magic_built_in_instants[at].name));
    for (size_t at = 0; at < database->index.count; at++) {
        Face face = card_index_face(&database->index, at);
        if (face_is_trick(&face)) nearest_offer(&nearest, text_of(face.name));
    }
    nearest_explain(&nearest, "card", error);
    if (database->index.count == 0 && !nearest.best[0])
        REFUSAL_APPEND(error,
                       "; write out its cost and text, or run \"{command}\" to know every card",
                       "magic cards update");
    return ARB_UNKNOWN;
}

static void warn_of_label(const CardDatabase *database, Text name) {
    Refusal *warning = warnings_add(database->warnings);
    if (!warning) return;
    Nearest nearest;
    offer_names(&database->index, name, &nearest);
    REFUSAL_SET(warning, ARB_OK, "name-is-a-label",
                "{text} is no known card, so it is only a label: no ability, colour or type is "
                "read from it",
                name);
    if (nearest.best[0]) REFUSAL_APPEND(warning, "; did you mean \"{suggestion}\"?", nearest.best);
}

/* In a board file, # would start a comment, and a control character is written as an escape. */
static bool reads_back(Text label) {
    if (text_size(label) > NAME_LIMIT) return false;
    for (char escape[ESCAPE_SIZE]; !text_empty(label);)
        if (*label.at == '#' || scan_shown(&label, escape).at == escape) return false;
    return true;
}

arb_status cards_add_label(CardDatabase *database, Text name, const char **label, Refusal *error) {
    if (!database->warnings || !reads_back(name))
        return cards_refuse_name(database, name, true, error);
    if (!(*label = arena_string(&database->board, name))) return REFUSE_MEMORY(error);
    warn_of_label(database, name);
    return ARB_OK;
}

void cards_forget_board(CardDatabase *database) { arena_free(&database->board); }

typedef struct {
    Face *faces;
    size_t count, capacity;
    const char *wanted;
    bool at_start;
    CardsWanted sort;
    size_t group; /* where the faces of this kind of match begin */
} Results;

static void offer_result(Results *results, const char *key, Face face) {
    const char *found = strstr(key, results->wanted);
    if (!found || (found == key) != results->at_start || face.is_token ||
        !(results->sort == FIND_INSTANTS     ? face_is_trick(&face)
          : results->sort == FIND_PERMANENTS ? !face_is_spell(&face)
                                             : face_fights(&face)))
        return;
    size_t place = results->group;
    while (place < results->count && strcmp(results->faces[place].name, face.name) < 0) place++;
    if (place == results->capacity) return;
    if (place < results->count && !strcmp(results->faces[place].name, face.name)) return;
    if (results->count < results->capacity) results->count++;
    memmove(&results->faces[place + 1], &results->faces[place],
            (results->count - 1 - place) * sizeof face);
    results->faces[place] = face;
}

arb_status cards_search(CardDatabase *database, Text typed, CardsWanted sort, Face *faces,
                        size_t *count, Refusal *error) {
    TRY(load_index(database, error));
    char wanted[NAME_KEY_SIZE], key[NAME_KEY_SIZE];
    bool is_key = name_key(typed, wanted) > 0;
    Results results = {faces, 0, *count, is_key ? wanted : "", true, sort};
    for (int pass = 0; pass < 2 && (is_key || text_empty(typed)); pass++) {
        for (size_t at = 0; at < database->index.count; at++) {
            const char *stored = card_index_key(&database->index, at);
            if (strstr(stored, results.wanted))
                offer_result(&results, stored, card_index_face(&database->index, at));
        }
        for (size_t at = 0; at < magic_built_in_count; at++) {
            name_key(text_of(magic_built_in_cards[at].name), key);
            offer_result(&results, key, built_in_face(&magic_built_in_cards[at]));
        }
        for (size_t at = 0; at < magic_built_in_instant_count; at++) {
            name_key(text_of(magic_built_in_instants[at].name), key);
            offer_result(&results, key, instant_face(&magic_built_in_instants[at]));
        }
        results.at_start = false;
        results.group = results.count;
    }
    *count = results.count;
    return ARB_OK;
}
