package dev.hanbeon.simulate.plants;

import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundDispatcher;
import dev.hanbeon.payment.toss.TossGateway;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.due.DueTask;
import dev.hanbeon.simulate.engine.World;
import java.util.stream.Stream;

/** The dispatcher also sweeps the reconciler's timers, and takes a claim past its lease for a new request. */
final class RetakeWithoutLookup implements Plant {
    @Override
    public String defect() {
        return "The dispatcher retakes a stale claim and calls again without looking up.";
    }

    @Override
    public Service declare(Service service) {
        return Graft.tasks(
                service,
                "payment/dispatch",
                tasks -> Stream.concat(
                                tasks.stream(),
                                Stream.of(new DueTask(
                                        Refund.LEDGER, new RefundDispatcher(new TossGateway())::onDispatchDue)))
                        .toList());
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "payment/dispatch",
                ports -> Graft.onRead(
                        ports,
                        row -> Graft.edit(row, Refund.TYPE, refund -> {
                            LedgerState entry = refund.entry();
                            boolean stale = entry.status() == LedgerState.Status.CLAIMED && entry.isDue(ports.now());
                            return stale
                                    ? refund.withEntry(LedgerState.requested(entry.generation(), entry.since()))
                                    : refund;
                        })));
    }
}
