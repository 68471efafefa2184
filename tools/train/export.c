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

bool export_weights(const char *path, const Shape *shape, const RoundedModel *weights,
                    uint64_t games, uint64_t seed) {
    FILE *file = fopen(path, "w");
    if (!file) return false;
    fprintf(file,
            "/* Made by: tools-train %s CHECKPOINT data/briscola/weights_%s.c %llu %llu */\n"
            "/* clang-format off */\n#include \"briscola/search/network/network.h\"\n\n"
            "static const _Alignas(Head) int8_t FIRST[%d][WIDE] = {\n",
            shape->name, shape->name, (unsigned long long)games, (unsigned long long)seed,
            shape->rows);
    for (int row = 0; row < shape->rows; row++) PRINT_ROW(file, weights->first[row]);
    fprintf(file, "};\n\nstatic const Head HEADS[HEAD_KINDS][%d] = {\n", shape->places);
    for (int kind = 0; kind < HEAD_KINDS; kind++) {
        fputs("{\n", file);
        for (int place = 0; place < shape->places; place++)
            print_head(file, &weights->heads[kind][place]);
        fputs("},\n", file);
    }
    fprintf(file,
            "};\n\nconst Weights briscola_weights_%s = {FIRST, {HEADS[ACTOR], HEADS[CRITIC]}};\n",
            shape->name);
    bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}
