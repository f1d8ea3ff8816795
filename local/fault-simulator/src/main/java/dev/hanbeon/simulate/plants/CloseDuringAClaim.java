package dev.hanbeon.simulate.plants;

import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.simulate.engine.World;
import java.time.Instant;

/**
 * The close route sees a claimed refund as one that nobody holds. The rule that evidence must be a margin younger than
 * the last call would mask that, so it is off for such a row too.
 */
final class CloseDuringAClaim implements Plant {
    @Override
    public String defect() {
        return "An operator closes a row that the reconciler is working on, and the refund then succeeds.";
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "payment/admin-api",
                ports -> Graft.onRead(
                        ports,
                        row -> Graft.edit(row, Refund.TYPE, refund -> {
                            LedgerState entry = refund.entry();
                            return entry.status() == LedgerState.Status.CLAIMED
                                    ? refund.withEntry(entry.unresolvedUntil(entry.nextAt())
                                            .withLastCallAt(Instant.EPOCH))
                                    : refund;
                        })));
    }
}
