/* magic keywords: the keyword table. */
#include "magic/model/keywords.h"

#include "commands/command.h"
#include "commands/grid.h"
#include "magic/model/qualities.h"

enum { QUARTERS = 4 };

/* By KeywordParameter. */
static const struct {
    const char *name, *suffix;
} parameters[] = {
    [PARAMETER_NONE] = {NULL, ""},   [PARAMETER_NUMBER] = {"number", " N"},
    [PARAMETER_COPIES] = {NULL, ""}, [PARAMETER_QUALITY] = {"quality", " from Q"},
    [PARAMETER_LAND] = {"land", ""},
};

static void add_keyword(Json *json, const Keyword *keyword) {
    json_open_object(json, NULL);
    json_add_string(json, "name", keyword->name);
    json_add_string(json, "parameter", parameters[keyword->parameter].name);
    json_add_string(json, "rule", keyword->rule);
    json_add_string(json, "meaning", keyword->meaning);
    json_add_bool(json, "modelled", true);
    json_add_bool(json, "cumulative",
                  keyword->parameter == PARAMETER_NUMBER || keyword->parameter == PARAMETER_COPIES);
    json_add_fraction(json, "worth", keyword->worth, QUARTERS);
    json_add_fraction(json, "worth_per_power", keyword->worth_per_power, QUARTERS);
    json_open_array(json, "spellings");
    for (Text rest = text_of(keyword->spellings ? keyword->spellings : ""); !text_empty(rest);)
        json_add_text(json, NULL, scan_field(&rest, ","));
    for (uint32_t land = 1; keyword->parameter == PARAMETER_LAND && land <= LAST_LAND; land <<= 1)
        json_add_string(json, NULL, landwalk_name(land));
    json_close(json);
    json_close(json);
}

static void add_row(Grid *grid, const Keyword *keyword, bool with_worth) {
    out_format(grid_cell(grid, CELL_TEXT, STYLE_PLAIN), "%s%s", keyword->name,
               parameters[keyword->parameter].suffix);
    grid_text(grid, keyword->rule);
    if (with_worth) {
        out_fixed(grid_cell(grid, CELL_NUMBER, STYLE_PLAIN), keyword->worth, QUARTERS, 2);
        out_fixed(grid_cell(grid, CELL_NUMBER, STYLE_PLAIN), keyword->worth_per_power, QUARTERS, 2);
    }
    grid_text(grid, keyword->meaning);
    grid_end_row(grid);
}

static void print_table(const Request *request, Out *out) {
    Grid grid = {0};
    grid_text(&grid, "Keyword");
    grid_text(&grid, "Rule");
    if (request->explain) {
        grid_text(&grid, "Worth");
        grid_text(&grid, "Per power");
    }
    grid_text(&grid, "The creature");
    grid_end_row(&grid);
    for (size_t row = 0; row < magic_keyword_count; row++)
        add_row(&grid, &magic_keywords[row], request->explain);
    grid_print(&grid, request->host, out);
}

static arb_status run_keywords(const Request *request, Reply *reply, Refusal *error) {
    (void)error;
    if (!request->json) {
        print_table(request, &reply->out);
        return ARB_OK;
    }
    json_open_object(&reply->json, NULL);
    json_open_array(&reply->json, "keywords");
    for (size_t row = 0; row < magic_keyword_count; row++)
        add_keyword(&reply->json, &magic_keywords[row]);
    json_close(&reply->json);
    json_close(&reply->json);
    return ARB_OK;
}

const Command magic_keywords_command = {
    .name = "keywords",
    .operands = "",
    .summary = "list the keywords that a creature can have, with their rule numbers",
    .details = "With --explain it shows what each adds to a creature's default worth: a fixed "
               "part, and a part for each point of power.",
    .example = "magic keywords",
    .run = run_keywords,
};
