#include "commands/briscola/play/seating.h"

static void print_label(Out *out, const Said *value) {
    const Record *record = value->subject;
    if (is_you(record, value->detail)) {
        /* Translators: in a list of players, as in "You 21, Arbitro 14". */
        SAY(out, "You");
    } else if (is_duel(record)) {
        out_string(out, "Arbitro");
    } else {
        briscola_print_seat(out, record, value->detail);
    }
}

Said said_label(const Record *record, int seat) { return (Said){print_label, 0, record, seat}; }

static void print_totals(Out *out, const Said *value) {
    const Totals *totals = value->subject;
    const Record *record = totals->record;
    for (int place = 0; place < record->game.sides; place++) {
        int seat = (first_person(record) + place) % record->game.seats;
        Said members[] = {said_label(record, seat), said_label(record, partner_of(seat))};
        if (place > 0) out_string(out, ", ");
        say_all(out, members, in_pairs(record) ? 2 : 1);
        out_format(out, " %d", totals->figures[game_side(&record->game, seat)]);
    }
}

Said said_totals(const Totals *totals) { return (Said){print_totals, .subject = totals}; }
