#include "pokemon/search/battle/grid_game.h"

typedef struct {
    Payoffs sure, estimated, preferred;
} View;

static void view_from(const GridGame *game, Side side, View *view) {
    enum { ROOM_FOR_PREFERENCES = WHOLE / (UINT16_MAX + 1) };
    Payoffs *all[] = {&view->sure, &view->estimated, &view->preferred};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        all[i]->rows = game->counts[side];
        all[i]->columns = game->counts[side_other(side)];
    }
    for (unsigned own = 0; own < view->sure.rows; own++)
        for (unsigned other = 0; other < view->sure.columns; other++) {
            Bounds cell =
                side == FIRST_SIDE ? game->at[own][other] : bounds_reversed(game->at[other][own]);
            view->sure.at[own][other] = cell.low;
            view->estimated.at[own][other] = cell.estimate;
            view->preferred.at[own][other] =
                cell.estimate - cell.estimate / ROOM_FOR_PREFERENCES + game->preferences[side][own];
        }
}

Bounds solve_grid_game(const GridGame *game, Mix mixes[SIDE_COUNT]) {
    Share sure[SIDE_COUNT], estimate = 0;
    Mix preferred[SIDE_COUNT];
    bool is_as_sure[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        View view;
        view_from(game, side, &view);
        if (side == FIRST_SIDE) estimate = solve_matrix_game(&view.estimated, &mixes[side]);
        sure[side] = solve_matrix_game(&view.sure, &mixes[side]);
        solve_matrix_game(&view.preferred, &preferred[side]);
        is_as_sure[side] = mix_at_worst(&view.sure, &preferred[side]) >= sure[side];
    }
    Bounds value = {sure[FIRST_SIDE], 0, WHOLE - sure[SECOND_SIDE]};
    value.estimate = least_share(most_share(estimate, value.low), value.high);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (is_as_sure[side] || value.high - value.low > WIDEST_GAP_FOR_A_SURE_MIX)
            mixes[side] = preferred[side];
    return value;
}

unsigned heaviest_of(const Mix *mix) {
    unsigned heaviest = 0;
    for (unsigned i = 1; i < STRATEGY_LIMIT; i++)
        if (mix->of[i] > mix->of[heaviest]) heaviest = i;
    return heaviest;
}
