/* A creature written back in the notation. */
#ifndef MAGIC_NOTATION_DESCRIBE_H
#define MAGIC_NOTATION_DESCRIBE_H

#include "core/out.h"
#include "magic/model/position.h"

/* Groups of attributes, in the order in which they are written. */
enum {
    DESCRIBE_COLOURS = 1 << 0,
    DESCRIBE_TYPES = 1 << 1,
    DESCRIBE_KEYWORDS = 1 << 2,
    DESCRIBE_CONDITION = 1 << 3, /* counters, damage, tapped, token and the like */
    DESCRIBE_CHOICES = 1 << 4    /* band, and hexproof and its like */
};

typedef void AttributeFn(void *data, const char *attribute);

/* Hands over each attribute in the groups, such as "toxic 2". */
void creature_each_attribute(const Permanent *creature, unsigned groups, AttributeFn *take,
                             void *data);

/* Writes those attributes between commas, after `opening` if there are any. */
void creature_write_attributes(Out *out, const Permanent *creature, unsigned groups,
                               const char *opening);

/* Writes notation that reads back as this permanent, but for `blocks`, `home` and attachments. */
void creature_write(Out *out, const Permanent *creature);

/* What would follow "with"; and all of a permanent's, each after ", with ". */
void attachment_write(Out *out, const Position *position, Reference attachment);
void attachments_write(Out *out, const Position *position, Reference bearer);

/* Writes the division given for a creature, such as ", assigns 2 to 1", if it has one. A board that
 * was read has each side's shares in order, so go through a side in order, with *next 0 at first.
 */
void shares_write(Out *out, const Position *position, arb_magic_role role, size_t number,
                  size_t *next);

#endif
