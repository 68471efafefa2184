/* A run's state on disk. Both functions print the cause of a failure. */
#ifndef TRAIN_CHECKPOINT_H
#define TRAIN_CHECKPOINT_H

#include "learner.h"

/* Replaces the file all at once, so that a kill leaves the last checkpoint whole. */
bool checkpoint_save(const char *path, const Learner *learner);

/* Leaves the learner alone if there is no such file. Refuses the checkpoint of another run. */
bool checkpoint_resume(const char *path, Learner *learner);

#endif
