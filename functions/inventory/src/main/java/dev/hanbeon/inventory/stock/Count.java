package dev.hanbeon.inventory.stock;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets the units on sale, if they are still what the caller saw. It is kept as an adjustment, even one of 0. */
record Count(String sku, long available, long expectedAvailable, Audit audit) {
    private static final String GUARD = "expectedAvailable";

    /** How long a client may go on repeating a request whose reply it lost. */
    private static final Duration RETRIES_END = Duration.ofHours(1);

    Adjustment apply(Tx tx, @Nullable Adjustment last) {
        Stock stock = Stock.read(tx, sku);
        if (stock.available() != expectedAvailable) {
            throw stale("differs from the " + stock.available() + " available now", stock);
        }
        Adjustment counted = new Adjustment(
                sku, Adjustment.sequenceAfter(last), available - expectedAvailable, available, true, audit);
        counted.record(tx);
        return counted;
    }

    /** Sales can take the stock back to what a repeat expects, so the guard alone would let the repeat undo them. */
    Adjustment applyWithoutKey(Ports ports) {
        List<Adjustment> tried = new ArrayList<>();
        return ports.transact(tx -> {
            // The stock is read first, so that whichever try changed it is found among the adjustments.
            Stock stock = Stock.read(tx, sku);
            Adjustment last = Adjustment.last(ports, sku);
            for (Adjustment own : tried) {
                if (ports.rows()
                        .get(Adjustment.TYPE, own.key())
                        .filter(own::equals)
                        .isPresent()) {
                    return own;
                }
            }
            if (last != null && stock.available() == expectedAvailable && repeats(last)) {
                throw stale(
                        "is what the same count found at " + last.audit().at()
                                + ", and the stock has changed since. Send an Idempotency-Key if this is a new count",
                        stock);
            }
            Adjustment counted = apply(tx, last);
            tried.add(counted);
            return counted;
        });
    }

    private boolean repeats(Adjustment last) {
        return Boolean.TRUE.equals(last.counted())
                && last.delta() != 0
                && last.delta() == available - expectedAvailable
                && last.available() == available
                && audit.at().isBefore(last.audit().at().plus(RETRIES_END));
    }

    private static Problem stale(String complaint, Stock stock) {
        return Problem.about(ErrorCode.CHANGED_MEANWHILE, GUARD, complaint).with("available", stock.available());
    }
}
