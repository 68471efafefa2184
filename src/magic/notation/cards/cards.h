/* Finding a card by its name, in an index and then among the built-in creatures. */
#ifndef MAGIC_CARDS_CARDS_H
#define MAGIC_CARDS_CARDS_H

#include "core/warnings.h"
#include "magic/notation/cards/index.h"

typedef struct {
    char name[32], colours[6], power[3], toughness[3], type_line[48], text[96]; /* as in a Face */
} BuiltInCard;

extern const BuiltInCard magic_built_in_cards[], magic_usual_tokens[];
extern const size_t magic_built_in_count, magic_usual_token_count;

typedef struct {
    char name[24], colours[4], cost[12], text[80];
} BuiltInInstant;

extern const BuiltInInstant magic_built_in_instants[];
extern const size_t magic_built_in_instant_count;

enum { NAME_LIMIT = 256 }; /* bytes as typed */

bool cards_has_built_in(const char *key); /* a name_key */

/* All zeros is the built-in creatures alone. `load`, when set, fills in the index the first time
 * that a name is looked up, so that a question without names reads no file. */
typedef struct {
    CardIndex index;
    arb_status (*load)(void *data, CardIndex *index, Refusal *error);
    void *data;

    /* Only with somewhere to warn of it may a name that is no card's stand for a token, or as a
     * label. */
    Warnings *warnings;
    Arena board; /* of labels, facts and all else that only one board needs */

    bool is_released;   /* it is for the released structs, which hold only creatures */
    bool is_only_shown; /* the board, which then keeps what no ability on it looks at */
    bool
        finds_instants; /* the built-in ones, which must not spoil a label such as "Fog Bank 0/2" */
    bool is_lenient;    /* a creature that seems dead is let by, since text may save it */
    Arena arena;        /* of all that has been read from cards */
    struct ReadCard **cards; /* a hash table */
    const KeywordAbility *keyword_abilities;
} CardDatabase;

/* All that was read with it goes too. */
void cards_free(CardDatabase *database);

/* Takes the longest known name at the front of the text, and sets *found. Refuses a name that
 * fits two cards. */
arb_status cards_scan_name(CardDatabase *database, Text *text, Face *face, bool *found,
                           Refusal *error);

/* The same for a token's name, with or without the word "token". It warns of a creature's, since
 * others may have that name. */
arb_status cards_scan_token(CardDatabase *database, Text *text, Face *face, bool *found,
                            Refusal *error);

/* The card that Arena's log shows by these ids, of which the second is of its other face or 0. It
 * is not found if its name would be read as another's. */
arb_status cards_find_printing(CardDatabase *database, uint32_t id, uint32_t other_face, Face *face,
                               bool *found, Refusal *error);

/* Reads each face once. */
arb_status cards_read(CardDatabase *database, const Face *face, const Card **card, Refusal *error);

/* Refuses text that starts with no known name, with the nearest, and says what else would do. */
arb_status cards_refuse_name(const CardDatabase *database, Text text, bool takes_size,
                             Refusal *error);

/* The same for a card in a hand, which is likeliest to be an instant. */
arb_status cards_refuse_card_in_hand(const CardDatabase *database, Text text, Refusal *error);

typedef enum {
    FIND_CREATURES,
    FIND_PERMANENTS,
    FIND_INSTANTS /* and those with flash */
} CardsWanted;

/* Fills `faces` with the cards of a sort whose name starts with the text, and
 * then with those that hold it further on, each group by name. *count is their capacity, and then
 * their number. */
arb_status cards_search(CardDatabase *database, Text typed, CardsWanted sort, Face *faces,
                        size_t *count, Refusal *error);

/* Warns of an unknown name, and sets *label to a copy of it that lasts until cards_forget_board.
 */
arb_status cards_add_label(CardDatabase *database, Text name, const char **label, Refusal *error);
void cards_forget_board(CardDatabase *database);

#endif
