/* pokemon chart: a generation's type chart. */
#include "commands/pokemon/common.h"

static void print_json(Json *json, const Dex *dex) {
    json_open_object(json, NULL);
    json_add_integer(json, "generation", dex->generation);
    json_open_array(json, "types");
    for (Type type = 1; type <= dex->last_type; type++)
        json_add_string(json, NULL, type_name(type));
    json_close(json);
    json_open_array(json, "rows");
    for (Type attack = 1; attack <= dex->last_type; attack++) {
        json_open_array(json, NULL);
        for (Type target = 1; target <= dex->last_type; target++)
            json_add_fraction(json, NULL, dex->chart->halves[attack][target], 2);
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

static void print_csv(Out *out, const Dex *dex) {
    Grid grid = {0};
    grid_text(&grid, "attack");
    for (Type type = 1; type <= dex->last_type; type++) grid_text(&grid, type_name(type));
    for (Type attack = 1; attack <= dex->last_type; attack++) {
        grid_end_row(&grid);
        grid_text(&grid, type_name(attack));
        for (Type target = 1; target <= dex->last_type; target++)
            out_fraction(grid_cell(&grid, CELL_NUMBER, STYLE_PLAIN),
                         dex->chart->halves[attack][target], 2);
    }
    grid_print_csv(&grid, out);
}

/* A grid's gaps would take 18 types past 80 columns. */
static void print_text(Out *out, const Dex *dex) {
    static const struct {
        char text[4];
        Style style;
    } marks[] = {[IMMUNE] = {"0", STYLE_BLUE},
                 [RESISTED] = {"½", STYLE_GREEN},
                 [NEUTRAL] = {".", STYLE_DIM},
                 [WEAK] = {"2", STYLE_RED}};
    out_format(out, "%8s", "");
    for (Type type = 1; type <= dex->last_type; type++) out_format(out, " %.3s", type_name(type));
    for (Type attack = 1; attack <= dex->last_type; attack++) {
        out_format(out, "\n%-8s", type_name(attack));
        for (Type target = 1; target <= dex->last_type; target++) {
            uint8_t halves = dex->chart->halves[attack][target];
            out_string(out, target == 1 ? "  " : "   ");
            out_style(out, marks[halves].style);
            out_string(out, marks[halves].text);
            out_style(out, STYLE_PLAIN);
        }
    }
    out_string(out, "\nRows attack and columns defend. A dot is 1.\n");
}

static arb_status run(const Request *request, Reply *reply, Refusal *error) {
    Setting setting;
    TRY(setting_read(request, &setting, error));
    if (request->json) {
        print_json(&reply->json, &setting.dex);
    } else if (setting.csv) {
        print_csv(&reply->out, &setting.dex);
    } else {
        print_text(&reply->out, &setting.dex);
    }
    return ARB_OK;
}

const Command pokemon_chart_command = {
    .name = "chart",
    .summary = "draw a generation's type chart",
    .example = "pokemon chart --gen 1",
    .options = (const Option *const[]){RULES_OPTIONS, &pokemon_csv_option, NULL},
    .run = run,
};
