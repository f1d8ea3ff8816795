package dev.hanbeon.simulate.workload;

/** Someone outside Hanbeon who acts in a run. Each method runs on a task, and may sleep. */
public interface Actor {
    /** Before any fault. */
    default void setUp() {}

    /** The faulty phase begins. Whatever takes time goes on a task of its own. */
    default void start() {}

    /** The system has done all that it can do alone. Whoever it waits for acts now. */
    default void clearUp() {}
}
