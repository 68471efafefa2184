/* arbitro/briscola_review.h. */
#include "briscola/search/review.h"
#include "briscola/api/convert.h"
#include "briscola/api/null.h"

/* A pair is summed up from its first judged seat, with both partners' play as its own. */
static void export_side(const Review *from, int side, arb_briscola_side_review *to) {
    for (int seat = side; seat < MOST_PLAYERS; seat += 2) {
        const SideReview *own = &from->seats[seat];
        if (!to->judged)
            *to = (arb_briscola_side_review){own->judged, own->start, own->end,
                                             own->lost + own->lost_by_partner, own->luck};
        for (int mark = 0; mark < ARB_MARK_COUNT; mark++) to->marks[mark] += own->marks[mark];
    }
}

static void export_review(const Review *from, int sides, arb_briscola_review *to) {
    *to = (arb_briscola_review){from->move_count};
    for (int i = 0; i < from->move_count; i++) {
        const MoveReview *move = &from->moves[i];
        to->moves[i] =
            (arb_briscola_move_review){move->number, move->seat,  move->card, move->better,
                                       move->before, move->after, move->mark};
    }
    for (int side = 0; side < 2 && sides == 2; side++) export_side(from, side, &to->sides[side]);
}

arb_status arb_briscola_review_game(const arb_briscola_record *record, const arb_search *search,
                                    arb_briscola_review *review, arb_error *error) {
    if (!record || !review) return briscola_refuse_null("the record or the review", error);
    Refusal refusal;
    Record given;
    Review reviewed;
    import_record(record, &given);
    arb_status status = briscola_review(&given, search, &reviewed, &refusal);
    export_review(&reviewed, given.game.sides, review);
    return refusal_export(status, &refusal, error);
}
