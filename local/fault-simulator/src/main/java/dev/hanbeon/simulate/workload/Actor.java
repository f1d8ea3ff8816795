package dev.hanbeon.simulate.workload;

import dev.hanbeon.simulate.engine.RunListener;

/** Someone outside Hanbeon who watches a run and acts in it. Each method here runs on a task, and may sleep. */
public interface Actor extends RunListener {
    /** Before any fault. */
    default void setUp() {}

    /** The faulty phase begins. Whatever takes time goes on a task of its own. */
    default void start() {}

    /** The system has done all that it can do alone. Whoever it waits for acts now. */
    default void clearUp() {}

    /** Everything is over. */
    default void finish() {}
}
