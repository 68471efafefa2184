#include "export.h"

#include <stdio.h>

#define PRINT_ROW(file, row)                                                                       \
    for (size_t i = 0, size = sizeof(row) / sizeof *(row); i < size; i++)                          \
    fprintf(file, "%s%d%s", i ? "" : "{", (row)[i], i + 1 < size ? "," : "},\n")

static void print_head(FILE *file, const Head *head) {
    fputs("{{\n", file);
    for (int unit = 0; unit < WIDE; unit++) PRINT_ROW(file, head->middle[unit]);
    fputs("},\n", file);
    PRINT_ROW(file, head->middle_bias);
    fputs("{\n", file);
    for (int output = 0; output < OUTPUT_COUNT; output++) PRINT_ROW(file, head->output[output]);
    fputs("},\n", file);
    PRINT_ROW(file, head->output_bias);
    fprintf(file, "%d},\n", head->shift);
}

bool export_weights(const char *path, const Weights *weights, uint64_t games, uint64_t seed) {
    FILE *file = fopen(path, "w");
    if (!file) return false;
    fprintf(file,
            "/* Made by: tools-train CHECKPOINT data/briscola/weights.c %llu %llu */\n"
            "/* clang-format off */\n#include \"briscola/search/player/network.h\"\n\n"
            "const Weights briscola_weights = {{\n",
            (unsigned long long)games, (unsigned long long)seed);
    for (int row = 0; row < ROW_TOTAL; row++) PRINT_ROW(file, weights->first[row]);
    fputs("}, {\n", file);
    for (int kind = 0; kind < HEAD_KINDS; kind++) {
        fputs("{\n", file);
        for (int side = 0; side < 2; side++) print_head(file, &weights->heads[kind][side]);
        fputs("},\n", file);
    }
    fputs("}};\n", file);
    bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}
