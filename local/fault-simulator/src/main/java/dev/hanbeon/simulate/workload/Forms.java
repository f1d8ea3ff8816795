package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.time.Instant;
import java.util.Optional;

/** What operators fill in for Payment's ledgers. */
final class Forms {
    private Forms() {}

    static String tossOrderId(StoredRow row, JsonNode charge) {
        return row.subject() + "_" + charge.required("attempt").asInt();
    }

    /** What Toss's console shows of that charge. */
    static Optional<SimulatedPayment> atToss(World world, StoredRow row, JsonNode charge) {
        return atToss(world, charge.required("paymentKey").asText())
                .filter(payment -> payment.orderId().equals(tossOrderId(row, charge)));
    }

    static Optional<SimulatedPayment> atToss(World world, String paymentKey) {
        return world.toss().books().payment(paymentKey);
    }

    static String pathOf(StoredRow refund) {
        return "/admin/refunds/" + refund.subject() + "/" + refund.text("refundId");
    }

    static ObjectNode found(World world, String transactionKey, Instant at, long amount) {
        return seen(world)
                .put("outcome", "SUCCEEDED")
                .put("transactionKey", transactionKey)
                .put("transactionAt", at.toString())
                .put("transactionAmount", amount);
    }

    static ObjectNode seen(World world) {
        ObjectNode form = signed();
        form.putObject("evidence")
                .put("description", "Toss's console")
                .put("observedAt", world.now().toString());
        return form;
    }

    static ObjectNode signed() {
        return Json.object().put("actor", "operator").put("reason", "Working the ledger");
    }
}
