package dev.hanbeon.simulate;

import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.judge.Violation;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ends a run at the first promise that breaks, and keeps that one. Whatever broke next would only follow from it. */
final class FirstViolation implements Consumer<Violation> {
    private final World world;
    private @Nullable Violation found;

    FirstViolation(World world) {
        this.world = world;
    }

    @Override
    public void accept(Violation violation) {
        if (found == null) {
            found = violation;
            world.trace().end("VIOLATION of " + violation.promise(), violation::detail);
            world.scheduler().halt();
        }
    }

    @Nullable
    Violation found() {
        return found;
    }
}
