package dev.hanbeon.simulators.toss;

import dev.hanbeon.simulators.http.Outcome;

/** A call that has reached Toss. Until it finishes, its idempotency key answers 409. */
public interface Call {
    /** Lets the call act, unless it was answered on arrival or a fault holds it. May be used once. */
    Outcome finish();
}
