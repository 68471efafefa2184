/* arbitro/briscola_review.h. */
#include "briscola/search/review.h"
#include "briscola/api/convert.h"
#include "briscola/api/null.h"

static void export_side(const SideReview *from, arb_briscola_side_review *to) {
    *to = (arb_briscola_side_review){from->judged, from->start, from->end, from->lost, from->luck};
    COPY_ARRAY(marks);
}

static void export_review(const Review *from, arb_briscola_review *to) {
    *to = (arb_briscola_review){from->move_count};
    for (int i = 0; i < from->move_count; i++) {
        const MoveReview *move = &from->moves[i];
        to->moves[i] =
            (arb_briscola_move_review){move->number, move->seat,  move->card, move->better,
                                       move->before, move->after, move->mark};
    }
    for (size_t side = 0; side < COUNT_OF(to->sides); side++)
        export_side(&from->sides[side], &to->sides[side]);
}

arb_status arb_briscola_review_game(const arb_briscola_record *record, const arb_search *search,
                                    arb_briscola_review *review, arb_error *error) {
    if (!record || !review) return briscola_refuse_null("the record or the review", error);
    Refusal refusal;
    Record given;
    Review reviewed;
    import_record(record, &given);
    arb_status status = briscola_review(&given, search, &reviewed, &refusal);
    export_review(&reviewed, review);
    return refusal_export(status, &refusal, error);
}
