package dev.hanbeon.simulate.plants;

import dev.hanbeon.order.compensation.Compensation;
import dev.hanbeon.simulate.engine.World;

final class FailedRefundResolves implements Plant {
    @Override
    public String defect() {
        return "A failed refund marks the compensation RESOLVED.";
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "order/on-payment-refunded",
                ports -> Graft.onCommit(
                        ports,
                        writes -> Graft.written(writes, Compensation.TYPE)
                                .filter(debt -> debt.status() == Compensation.Status.REFUND_FAILED)
                                .map(debt -> Graft.replacing(
                                        writes,
                                        new Compensation(
                                                debt.orderId(),
                                                Compensation.Status.RESOLVED,
                                                debt.detectedAt(),
                                                debt.failureCode(),
                                                ports.now(),
                                                null)))
                                .orElse(writes)));
    }
}
