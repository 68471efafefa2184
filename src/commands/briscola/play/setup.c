#include "commands/briscola/play/setup.h"

#include "briscola/notation/values.h"
#include "commands/briscola/dealing.h"
#include "core/numbers.h"

const Option play_people_option = {
    .name = "people",
    .value = "N",
    .help = "how many of them are people, who take turns at this device (default 1)",
};
const Option play_opponents_option = {
    .name = "opponents",
    .help = "two people at four seats are not partners, and each has the computer for one",
};
const Option play_players_option = {
    .name = "players",
    .value = "NAMES",
    .help = "the people's names, or one for every seat in order, with / between them",
};
const Option play_signals_option = {
    .name = "signals",
    .help = "in pairs, you may ask your partner what it holds",
};

static arb_status read_people(const Request *request, Record *record, Refusal *error) {
    bool opposed = request_has(request, &play_opponents_option);
    int64_t count = people_count(record);
    TRY(request_integer(request, &play_people_option, 1, record->game.seats, &count, error));
    if (opposed && (!in_pairs(record) || count != 2)) {
        REFUSAL_SET(error, ARB_USAGE, "opponents-need-two-of-four",
                    "--opponents goes with --people 2 and --seats 4");
        return blame_option(&play_opponents_option, ARB_USAGE, error);
    }
    if (!opposed && !request_has(request, &play_people_option)) return ARB_OK;
    bool partners = in_pairs(record) && count == 2 && !opposed;
    record->tags.people = count == 1 ? 0 : partners ? 1u | 1u << partner_of(0) : (1u << count) - 1;
    return ARB_OK;
}

arb_status play_seat_people(const Request *request, Record *record, Refusal *error) {
    TRY(read_people(request, record, error));
    if (!request_has(request, &play_signals_option)) return ARB_OK;
    record->tags.signals = true;
    if (in_pairs(record)) return ARB_OK;
    REFUSAL_SET(error, ARB_USAGE, "signals-need-partners",
                "--signals is for partners, at --seats 4");
    return blame_option(&play_signals_option, ARB_USAGE, error);
}

/* Play goes anticlockwise from the first seat, in the south. */
static void print_usual_name(Out *out, const Record *record, int seat) {
    if (is_you(record, seat)) {
        SAY(out, "Player");
    } else if (is_person(record, seat)) {
        /* A number would run into the score that follows the name. */
        char letter[] = "A";
        for (int before = 0; before < seat; before++)
            if (is_person(record, before)) letter[0]++;
        SAY(out, "Player {letter}", letter);
    } else if (people_count(record) == record->game.seats - 1) {
        out_string(out, "Arbitro");
    } else if (seat == 1) {
        SAY(out, "East");
    } else if (seat == record->game.seats - 1) {
        SAY(out, "West");
    } else {
        SAY(out, "North");
    }
}

static void name_the_rest(Record *record, Out *out) {
    for (int seat = 0; seat < record->game.seats; seat++) {
        char *name = record->tags.players[seat];
        if (name[0]) continue;
        Out usual = out_draft(out);
        print_usual_name(&usual, record, seat);
        text_copy(out_contents(&usual), name, sizeof record->tags.players[seat]);
        out_free_draft(&usual, out);
    }
}

static arb_status read_names(Text names, Record *record, Refusal *error) {
    int seats = record->game.seats, count = briscola_count_players(names);
    Text rest = names;
    if (scan_digits(&rest, &(uint64_t){0}) && text_empty(rest))
        return REFUSE(error, ARB_USAGE, "count-in-place-of-names",
                      "--players takes names here; for how many play, use --seats and --people");
    if (count >= seats) return briscola_read_players(names, seats, &record->tags, error);
    if (count > people_count(record))
        return REFUSE(
            error, ARB_USAGE, "names-fit-no-seats",
            "give a name for each person or for each of the {seats} seats, not {count} names",
            seats, count);
    Tags given = {0};
    TRY(briscola_read_players(names, seats, &given, error));
    for (int seat = 0, next = 0; seat < seats; seat++)
        if (is_person(record, seat))
            memcpy(record->tags.players[seat], given.players[next++], sizeof given.players[0]);
    return ARB_OK;
}

/* Without --seats, there are as many as the people or the names need. */
static arb_status read_seats(const Request *request, Text names, int *seats, Refusal *error) {
    int64_t count = 1;
    TRY(request_integer(request, &play_people_option, 1, MOST_PLAYERS, &count, error));
    count = most_of(most_of(count, 2), least_of(briscola_count_players(names), MOST_PLAYERS));
    TRY(request_integer(request, &briscola_computer_seats_option, 2, MOST_PLAYERS, &count, error));
    *seats = (int)count;
    return ARB_OK;
}

arb_status play_start_new(Sitting *play, Refusal *error) {
    const Request *request = play->request;
    const Word *players = request_find(request, &play_players_option);
    Text names = players ? players->text : text_of("");
    int seats;
    TRY(read_seats(request, names, &seats, error));
    TRY(briscola_deal_first(request, seats, &play->records, error));
    Record *record = record_of(play);
    if (!request_has(request, &briscola_deck_option))
        record->deal.deck = record->game.deck = briscola_deck_of_country(screen_of(play)->language);
    TRY(play_seat_people(request, record, error));
    TRY(blame_option(&play_players_option, read_names(names, record, error), error));
    name_the_rest(record, screen_of(play));
    return ARB_OK;
}
