package dev.hanbeon.simulate.plants;

import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.toss.TossGateway;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import java.time.Duration;
import java.util.List;

/**
 * Masked, because entrances only insert a row and never call Toss. So that defence is off too: the entrance that wins
 * the insert holds the refund and calls Toss itself, which is sound for as long as only one of them wins.
 */
final class DuplicateInsertWins implements Plant {
    @Override
    public String defect() {
        return "A duplicate insert is reported as a win, so two entrances both hold the fence.";
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "payment/on-(order-cancelled|.*-compensation-requested)",
                ports -> ports.withStore(new ForwardingStore(ports.store()) {
                    @Override
                    public CommitResult commit(List<Write> writes) {
                        Refund refund = Graft.written(writes, Refund.TYPE)
                                .filter(row -> Graft.inserts(writes, row.key()))
                                .orElse(null);
                        if (refund == null) {
                            return super.commit(writes);
                        }
                        CommitResult result = super.commit(Graft.replacing(
                                writes, refund.claimed(ports.ids().next(), ports.now(), ports.settings())));
                        boolean duplicate = result == CommitResult.STALE
                                && super.get(refund.key()).isPresent();
                        if (result != CommitResult.COMMITTED && !duplicate) {
                            return result;
                        }
                        GatewayClient toss = new TossGateway().connect(ports);
                        if (ports.deadline().covers(Duration.ZERO)) {
                            toss.refund(refund.charge().paymentKey(), "full", null, refund.idempotencyKey());
                        }
                        return CommitResult.COMMITTED;
                    }
                }));
    }
}
