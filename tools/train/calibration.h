/* What a trained network's units do over many games, which rounding needs to know. */
#ifndef TRAIN_CALIBRATION_H
#define TRAIN_CALIBRATION_H

#include "model.h"

typedef struct {
    float range[NARROW];      /* the largest size of each middle sum */
    float units[WIDE * WIDE]; /* the summed product of each two wide units */
} HeadCalibration;

typedef struct {
    float rows[ROW_LIMIT * ROW_LIMIT]; /* how often each two rows are used together */
    HeadCalibration heads[HEAD_KINDS][PLACE_LIMIT];
} Calibration;

/* Plays at most `games` games. */
void calibrate_model(const Shape *shape, const Model *model, uint64_t games,
                     Calibration *calibration);

#endif
