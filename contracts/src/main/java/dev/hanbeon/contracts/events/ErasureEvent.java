package dev.hanbeon.contracts.events;

/** An event about an erasure, which covers many orders or none. */
public interface ErasureEvent extends Event {

    /** Begins every anonymous id. */
    String ANONYMOUS = "erased-";

    String erasureId();

    /** Logs and dead letters file it under the erasure's id. */
    @Override
    default String orderId() {
        return erasureId();
    }

    /** What stands in the place of the buyer's id afterwards. It is random, so nothing leads back from it. */
    static String anonymousIdOf(String erasureId) {
        return ANONYMOUS + erasureId;
    }
}
