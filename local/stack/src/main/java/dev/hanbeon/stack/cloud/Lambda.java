package dev.hanbeon.stack.cloud;

import dev.hanbeon.platform.declare.FunctionSpec;

/** One declared function of one service. */
public record Lambda(String service, FunctionSpec function) {
    /** Such as {@code payment/on-refund-requested}. */
    public String name() {
        return service + "/" + function.name();
    }

    @Override
    public String toString() {
        return name();
    }
}
