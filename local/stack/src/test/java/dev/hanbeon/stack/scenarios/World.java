package dev.hanbeon.stack.scenarios;

import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.stack.testing.TestStack;
import dev.hanbeon.testkit.Caller;
import java.time.Duration;

/** A running Hanbeon, as the scenarios see it. They use only its routes, its clock and Toss's own books. */
public interface World {
    Caller buyer(String buyerId);

    Caller operator();

    TossSimulator toss();

    /** Returns when every message that is on its way has been handled. */
    void settle();

    void advance(Duration duration);

    /** Like {@link #advance}, but a world that can leaves out the sweeps on the way. */
    default void skip(Duration duration) {
        advance(duration);
    }

    int deadLetters();

    static World of(TestStack stack) {
        return new World() {
            @Override
            public Caller buyer(String buyerId) {
                return stack.buyer(buyerId);
            }

            @Override
            public Caller operator() {
                return stack.operator();
            }

            @Override
            public TossSimulator toss() {
                return stack.toss();
            }

            @Override
            public void settle() {
                stack.settle();
            }

            @Override
            public void advance(Duration duration) {
                stack.advance(duration);
            }

            @Override
            public int deadLetters() {
                return stack.cloud().deadLetters().size();
            }
        };
    }
}
