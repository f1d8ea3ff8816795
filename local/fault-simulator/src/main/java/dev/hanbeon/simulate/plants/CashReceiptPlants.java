package dev.hanbeon.simulate.plants;

import dev.hanbeon.payment.receipt.CashReceipt;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulate.engine.PortCall;
import dev.hanbeon.simulate.engine.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Defects by which the tax office gets a wrong figure. */
final class CashReceiptPlants {
    private CashReceiptPlants() {}

    static void issuedAgainBlind(World world) {
        Graft.ports(
                world,
                "payment/(receipt-api|reconcile)",
                ports -> ports.withTransport(call -> {
                    Optional<Transport.Reply> reply = ports.transport().exchange(call);
                    if (PortCall.of(call) != PortCall.ISSUE_RECEIPT
                            || reply.filter(given -> given.status() == 200).isPresent()) {
                        return reply;
                    }
                    Map<String, String> headers = new HashMap<>(call.headers());
                    headers.put("Idempotency-Key", ports.ids().next());
                    return ports.transport()
                            .exchange(new Transport.Call(
                                    call.method(), call.uri(), headers, call.body(), call.timeout()));
                }));
    }

    static void refundLeavesItAlone(World world) {
        Graft.commits(
                world,
                "payment/(on-refund-requested|dispatch)",
                (ports, writes) -> writes.stream()
                        .filter(write -> !write.key().sk().equals(CashReceipt.KIND))
                        .toList());
    }
}
