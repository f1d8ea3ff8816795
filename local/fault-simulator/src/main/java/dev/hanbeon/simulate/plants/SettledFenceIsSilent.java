package dev.hanbeon.simulate.plants;

import dev.hanbeon.order.compensation.Compensation;
import dev.hanbeon.simulate.engine.World;

/**
 * Masked, because Order keeps a refund that overtakes its charge. So that defence is off too: Order acknowledges such
 * a refund and forgets it.
 */
final class SettledFenceIsSilent implements Plant {
    @Override
    public String defect() {
        return "A refund overtakes its charge, and the later request meets a settled fence and gets no reply.";
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "payment/on-(order-cancelled|.*-compensation-requested)",
                ports -> Graft.onCommit(ports, writes -> Graft.without(writes, "payment.refunded")));
        Graft.ports(
                world,
                "order/on-payment-refunded",
                ports -> Graft.onCommit(
                        ports,
                        writes -> Graft.written(writes, Compensation.TYPE)
                                        .filter(debt -> Graft.inserts(writes, debt.key()))
                                        .isPresent()
                                ? writes.stream()
                                        .filter(write -> Graft.emits(write, "order.refunded"))
                                        .toList()
                                : writes));
    }
}
