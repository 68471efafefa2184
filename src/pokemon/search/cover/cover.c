#include "pokemon/search/cover/cover.h"

static bool values_ok(const Cover *cover, const Values *values) {
    for (size_t c = 0; c < cover->columns.count; c++)
        if (values->at[c] > VALUE_LIMIT) return false;
    return true;
}

bool cover_ok(const Cover *cover) {
    const Columns *columns = &cover->columns;
    if (columns->count > COLUMN_LIMIT || columns->count % LANES) return false;
    if (cover->row_count > TYPING_LIMIT || cover->pick_count > cover->row_count) return false;
    int opponents = 0;
    for (size_t c = 0; c < columns->count; c++) {
        if (columns->weights.at[c] > WEIGHT_LIMIT) return false;
        opponents += columns->weights.at[c];
    }
    for (size_t row = 0; row < cover->row_count; row++)
        if (!values_ok(cover, &cover->rows[row])) return false;
    return opponents == cover->opponents && cover->pick_count <= TEAM_LIMIT &&
           values_ok(cover, &cover->start) && values_ok(cover, &cover->prices);
}

bool cover_rows_ok(const Cover *cover, const uint8_t *rows, size_t count) {
    bool seen[TYPING_LIMIT] = {false};
    for (size_t i = 0; i < count; i++) {
        if (rows[i] >= cover->row_count || seen[rows[i]]) return false;
        seen[rows[i]] = true;
    }
    return true;
}

bool selection_ok(const Cover *cover, const Selection *selection) {
    if (!cover_rows_ok(cover, selection->rows, cover->pick_count)) return false;
    if (cover_count_scarce(cover, selection->rows, cover->pick_count) > cover->scarce_limit)
        return false;
    Values reached = cover->start;
    for (size_t i = 0; i < cover->pick_count; i++)
        values_max(cover, &reached, &cover->rows[selection->rows[i]], &reached);
    Merit merit = merit_of_values(cover, &reached);
    return merit.answered == selection->merit.answered && merit.margin == selection->merit.margin;
}
