/* The options that Briscola's commands share, and printing cards. */
#ifndef COMMANDS_BRISCOLA_COMMON_H
#define COMMANDS_BRISCOLA_COMMON_H

#include "briscola/notation/pile.h"
#include "commands/command.h"

extern const Option briscola_deck_option, briscola_carried_option, briscola_rules_option;

extern const Command briscola_score_command, briscola_cards_command, briscola_deal_command,
    briscola_replay_command, briscola_solve_command, briscola_play_command, briscola_arena_command;

arb_deck briscola_request_deck(const Request *request);
arb_deck briscola_deck_of_country(Language language);

/* JSON keeps to the deck that was asked for, and only text for people follows their words. */
Spelling briscola_request_spelling(const Request *request);

/* Leaves *rules alone when --rules is not given. */
arb_status briscola_request_rules(const Request *request, unsigned *rules, Refusal *error);

/* Leaves *carried alone when --carried is not given. */
arb_status briscola_request_carried(const Request *request, int *carried, Refusal *error);

/* The cards of an option; none when it is not given. */
arb_status briscola_request_pile(const Request *request, const Option *option, Spelling *spelling,
                                 Pile *pile, Refusal *error);

Style briscola_suit_style(arb_suit suit);

/* The short form, in its suit's colour. */
void briscola_print_card(Out *out, arb_card card, arb_deck deck);

/* With spaces between them. A set is sorted as by briscola_sorted. */
void briscola_print_list(Out *out, const arb_card *cards, int count, arb_deck deck);
void briscola_print_set(Out *out, arb_cards cards, unsigned rules, arb_deck deck);

/* The same, for holes in sentences. */
Said said_card(arb_card card, arb_deck deck);
Said said_cards(const arb_card *cards, int count, arb_deck deck);
Said said_set(arb_cards cards, const unsigned *rules, arb_deck deck);

/* The Italian and Spanish decks have words of their own, and the French deck the language's. */
const char *briscola_suit_word(Language language, arb_suit suit, arb_deck deck);
const char *briscola_rank_word(Language language, arb_rank rank, arb_deck deck);

/* Such as "ace of hearts", or "asso di coppe". */
void briscola_print_card_words(Out *out, arb_card card, arb_deck deck);

/* ARB_NO_CARD is written as null. */
void briscola_json_card(Json *json, const char *key, arb_card card, arb_deck deck);
void briscola_json_list(Json *json, const char *key, const arb_card *cards, int count,
                        arb_deck deck);
void briscola_json_set(Json *json, const char *key, arb_cards cards, unsigned rules, arb_deck deck);

#endif
