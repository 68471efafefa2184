#include "commands/pokemon/bounds_output.h"

#include "core/numbers.h"

static int64_t rounded_down(Share share, int64_t parts) { return share * parts / WHOLE; }
static int64_t rounded_up(Share share, int64_t parts) {
    return (share * parts + WHOLE - 1) / WHOLE;
}

static int64_t rounded(Share share, int64_t parts) {
    int64_t nearest = (share * parts + WHOLE / 2) / WHOLE;
    return least_of(most_of(nearest, share > 0), parts - (share < WHOLE));
}

static void print_tenths(Out *out, int64_t tenths) {
    out_fraction(out, tenths, 10);
    out_char(out, '%');
}

void print_share(Out *out, Share share) { print_tenths(out, rounded(share, 1000)); }

void print_range(Out *out, Bounds bounds) {
    print_tenths(out, rounded_down(bounds.low, 1000));
    out_string(out, " to ");
    print_tenths(out, rounded_up(bounds.high, 1000));
}

void grid_chance(Grid *grid, Bounds bounds) {
    Style style = bounds.low > WHOLE / 2    ? STYLE_GREEN
                  : bounds.high < WHOLE / 2 ? STYLE_RED
                                            : STYLE_PLAIN;
    Out *cell = grid_cell(grid, CELL_NUMBER, style);
    if (bounds_are_loose(bounds)) out_char(cell, bounds_say_little(bounds) ? '?' : '~');
    if (bounds_say_little(bounds)) return;
    out_integer(cell, (bounds.estimate * INT64_C(100) + WHOLE / 2) / WHOLE);
}

enum { BILLION = 1000000000 };

void json_add_share(Json *json, const char *key, Share share) {
    json_add_fraction(json, key, share, WHOLE);
}

void json_add_bounds_keys(Json *json, Bounds bounds) {
    json_add_share(json, "win", bounds.estimate);
    json_open_array(json, "bounds");
    json_add_fraction(json, NULL, rounded_down(bounds.low, BILLION), BILLION);
    json_add_fraction(json, NULL, rounded_up(bounds.high, BILLION), BILLION);
    json_close(json);
}
