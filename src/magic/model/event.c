#include "magic/model/event.h"

#include "core/list.h"

void trace_add(Trace *trace, Event event) {
    Event *events = list_reserve(trace->events, &trace->capacity, trace->count + 1, sizeof event);
    if (!events) {
        trace->out_of_memory = true;
        return;
    }
    trace->events = events;
    events[trace->count++] = event;
}
