package dev.hanbeon.stack.cloud;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A queue, a stream or a schedule, with the one function that it starts. */
abstract sealed class EventSource permits DeadLetterQueues, MessageQueue, TableStream, Timetable {
    private final Lambda lambda;

    EventSource(Lambda lambda) {
        this.lambda = lambda;
    }

    Lambda lambda() {
        return lambda;
    }

    /** The earliest time that it can start a job, which may be past; null while it is empty or fully busy. */
    abstract @Nullable Instant readyAt();

    /** Empty if what was ready turned out to need no invocation. */
    abstract Optional<Job> start(Instant now, Faults faults);

    /** How many messages or records it holds, those being handled included. */
    abstract int backlog();
}
