/* What a trained network's units do over many games, which rounding needs to know. */
#ifndef TRAIN_SURVEY_H
#define TRAIN_SURVEY_H

#include "model.h"

typedef struct {
    float reach[NARROW];      /* the largest size of each middle sum */
    float units[WIDE * WIDE]; /* the summed product of each two wide units */
} HeadSurvey;

typedef struct {
    float rows[ROW_TOTAL * ROW_TOTAL]; /* how often each two rows are used together */
    HeadSurvey heads[HEAD_KINDS][2];
} Survey;

/* Plays at most `games` games. */
void survey_model(const Model *model, uint64_t games, Survey *survey);

#endif
