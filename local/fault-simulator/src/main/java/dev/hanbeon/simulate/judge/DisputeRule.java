package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.StoredRow;

/** P1: a charge that Toss lacks comes to Order's ears, and so does the end of that. */
final class DisputeRule extends Rule {
    DisputeRule(Bench bench) {
        super(bench);
    }

    @Override
    void atRest() {
        for (StoredRow order : rows().all("order")) {
            boolean lacking = waivers.isLackedByToss(order.subject()) && !waivers.isWrittenOff(order.subject());
            require(
                    order.optional("dispute", "missingAmount").asLong(0) == (lacking ? Bills.amountOf(order) : 0),
                    Check.DISPUTE_KNOWN,
                    () -> order + " has the dispute " + order.optional("dispute") + ", and Toss "
                            + (lacking ? "lacks its charge" : "lacks nothing"));
        }
    }
}
