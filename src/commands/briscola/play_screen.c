#include "commands/briscola/play_screen.h"

#include "briscola/rules/rounds.h"
#include "commands/briscola/best.h"

enum { FACE_COLUMNS = 9, FACE_ROWS = 5 };

void screen_round(Out *out, const Record *record) {
    const Match *match = &record->match;
    out_style(out, STYLE_BOLD);
    out_string(out, "Briscola");
    if (match->format != ARB_ONE_ROUND) out_format(out, ", round %d", match->rounds + 1);
    if (match->format == ARB_TWO_ROUNDS) out_string(out, " of 2");
    if (match->format == ARB_BEST_OF) out_format(out, " in a best of %d", match->best_of);
    out_style(out, STYLE_PLAIN);
    out_format(out, ". Level: %s.", record->tags.level);
    if (record->tags.seed[0]) {
        out_string(out, " Seed: ");
        out_untrusted(out, text_of(record->tags.seed));
        out_char(out, '.');
    }
    int needed = points_needed(match->points[PERSON]);
    if (match->format != ARB_TWO_ROUNDS) {
        out_string(out, "\n61 points win.\n");
    } else if (match->rounds == 0) {
        out_string(out, "\n121 points over the two rounds win.\n");
    } else if (needed > ARB_DECK_POINTS) {
        out_string(out, "\nYou carry nothing, and need all 120 to draw.\n");
    } else {
        out_format(out, "\nYou carry %d, and need %d to win.\n", match->points[PERSON], needed);
    }
}

static void print_centred(Out *out, const char *string, size_t columns, size_t room) {
    out_repeat(out, " ", (room - columns) / 2);
    out_string(out, string);
    out_repeat(out, " ", (room - columns + 1) / 2);
}

static void print_face_row(Out *out, arb_card card, arb_deck deck, int row) {
    static const char symbols[ARB_SUIT_COUNT][4] = {"♥", "♦", "♣", "♠"};
    const char *suit = briscola_suit_name(card_suit(card), deck);
    if (row == 0 || row == FACE_ROWS - 1) {
        out_string(out, row == 0 ? "┌" : "└");
        out_repeat(out, "─", FACE_COLUMNS);
        out_string(out, row == 0 ? "┐" : "┘");
        return;
    }
    out_string(out, "│");
    out_style(out, row == 3 ? STYLE_DIM : briscola_suit_style(card_suit(card)));
    if (row == 1) out_format(out, " %-*s", FACE_COLUMNS - 1, briscola_card_name(card, deck));
    if (row == 2 && deck == ARB_FRENCH_DECK)
        print_centred(out, symbols[card_suit(card)], 1, FACE_COLUMNS);
    if (row == 2 && deck != ARB_FRENCH_DECK) print_centred(out, suit, strlen(suit), FACE_COLUMNS);
    if (row == 3 && card_points(card) > 0)
        out_format(out, "%*d pt ", FACE_COLUMNS - 4, card_points(card));
    if (row == 3 && card_points(card) == 0) out_repeat(out, " ", FACE_COLUMNS);
    out_style(out, STYLE_PLAIN);
    out_string(out, "│");
}

typedef struct {
    arb_card card;
    const char *caption;
    size_t gap; /* before it */
} Face;

static void print_faces(Out *out, const Face *faces, int count, arb_deck deck) {
    for (int row = 0; row < FACE_ROWS; row++) {
        for (int i = 0; i < count; i++) {
            out_repeat(out, " ", faces[i].gap);
            print_face_row(out, faces[i].card, deck, row);
        }
        out_char(out, '\n');
    }
    size_t owed = 0;
    for (int i = 0; i < count; i++) {
        size_t spare = FACE_COLUMNS + 2 - strlen(faces[i].caption);
        out_repeat(out, " ", owed + faces[i].gap + spare / 2);
        out_string(out, faces[i].caption);
        owed = (spare + 1) / 2;
    }
    out_char(out, '\n');
}

void screen_table(Out *out, const Observation *seen) {
    static const char numbers[ARB_HAND_SIZE][2] = {"1", "2", "3"};
    enum { APART = 5 };
    out_format(out, "\nTrick %d of %d. You %d, Arbitro %d. Trumps are %s", seen->trick_count + 1,
               ARB_MOST_TRICKS, seen->points[PERSON], seen->points[COMPUTER],
               briscola_suit_name(seen->trump, seen->deck));
    if (seen->stock_left > 0) out_format(out, "; %d cards to draw", seen->stock_left);
    out_string(out, ".\n");
    Face faces[ARB_HAND_SIZE + 2];
    Pile hand = briscola_sorted(observed_hand(seen));
    int count = 0;
    for (; count < hand.count; count++) faces[count] = (Face){hand.cards[count], numbers[count], 1};
    if (observed_cards_down(seen) > 0)
        faces[count++] = (Face){seen->played[seen->played_count - 1], "Arbitro led", APART};
    if (seen->stock_left > 0) faces[count++] = (Face){seen->turn_up, "turn-up", APART};
    print_faces(out, faces, count, seen->deck);
}

void screen_last_trick(Out *out, const Record *record) {
    const Table *game = &record->game;
    int trick = game->trick_count - 1;
    const Trick *taken = &game->tricks[trick];
    out_string(out, taken->leader == PERSON ? "You led " : "Arbitro led ");
    briscola_print_card(out, game->played[2 * trick], game->deck);
    out_string(out, taken->leader == PERSON ? " and Arbitro played " : " and you played ");
    briscola_print_card(out, game->played[2 * trick + 1], game->deck);
    out_format(out, ": %s %d point%s.", taken->winner == PERSON ? "you take" : "Arbitro takes",
               taken->points, plural(taken->points));
    arb_card drawn = game_card_drawn(game, trick, PERSON);
    if (drawn != ARB_NO_CARD) {
        out_string(out, " You draw ");
        briscola_print_card(out, drawn, game->deck);
        out_char(out, '.');
    }
    out_char(out, '\n');
}

void screen_result(Out *out, const Record *record) {
    Match standing = record_standing(record);
    int winner = briscola_match_winner(&standing);
    out_format(out, "\nYou took %d, and Arbitro %d.\n", record->game.points[PERSON],
               record->game.points[COMPUTER]);
    if (standing.format != ARB_ONE_ROUND) {
        const int *totals = match_scores(&standing);
        out_format(out, "The match: you %d, Arbitro %d.\n", totals[PERSON], totals[COMPUTER]);
    }
    if (winner == ARB_UNDECIDED) return;
    out_style(out, STYLE_BOLD);
    out_string(out, briscola_verdict_words(verdict_for_side(winner, PERSON)));
    out_style(out, STYLE_PLAIN);
    out_char(out, '\n');
}

void screen_hint(Out *out, const Choice *choice, arb_deck deck) {
    out_string(out, "Hint: play ");
    briscola_print_card(out, choice->card, deck);
    out_string(out, ". Chances to win:");
    for (int i = 0; i < choice->option_count; i++) {
        out_string(out, i == 0 ? " " : ", ");
        briscola_print_card(out, choice->options[i].card, deck);
        out_char(out, ' ');
        briscola_print_prospect(out, choice->options[i].win, choice->options[i].draw);
    }
    out_string(out, ".\n");
}
