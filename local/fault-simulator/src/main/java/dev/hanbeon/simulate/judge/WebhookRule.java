package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.EndpointWire;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares what Order has announced on the bus with what the shop's endpoints have received. */
final class WebhookRule extends Rule {

    private static final String DELIVERY = "webhook-delivery";

    /** Less what two clocks may differ by. */
    private static final Duration THREE_DAYS = Duration.ofDays(3).minus(World.MAX_SKEW.multipliedBy(2));

    /** What tells two facts of one kind and order apart, by what a shop would act on. */
    private static final List<String> TELLING =
            List.of("orderId", "chargedAmount", "refundId", "shipmentId", "revision", "request");

    private record Owed(String endpoint, String fact) {}

    private final Set<Owed> announced = new LinkedHashSet<>();
    private final Set<Owed> accepted = new HashSet<>();
    private final Map<String, String> idsByFact = new HashMap<>();
    private final Map<String, String> factsById = new HashMap<>();
    private boolean failureUnreported;

    WebhookRule(Bench bench) {
        super(bench);
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if (row.is("outbox") && row.service().equals("order")) {
            evidence.settings().webhooks().stream()
                    .filter(endpoint -> endpoint.events().contains(row.text("type")))
                    .forEach(endpoint -> announced.add(new Owed(endpoint.name(), factOf(row.at()))));
        } else if (change.enters(DELIVERY, "DELIVERED")) {
            Owed owed = new Owed(row.text("endpoint"), factsById.getOrDefault(row.text("webhookId"), ""));
            require(accepted.contains(owed), Check.DELIVERED_WHEN_ACCEPTED, row::toString);
        } else if (change.enters(DELIVERY, "FAILED")) {
            failureUnreported = true;
            require(
                    !evidence.now()
                            .isBefore(Instant.parse(row.text("createdAt")).plus(THREE_DAYS)),
                    Check.TRIED_FOR_THREE_DAYS,
                    row::toString);
        }
    }

    @Override
    public void webhookArrived(Transport.Call call, boolean accepts) {
        String fact = factOf(Json.tree(String.valueOf(call.body())));
        String id = String.valueOf(call.headers().get("webhook-id"));
        Owed owed = new Owed(EndpointWire.endpointOf(call), fact);
        require(announced.contains(owed), Check.ONLY_FACTS_ARRIVE, owed::toString);
        require(
                id.equals(idsByFact.computeIfAbsent(fact, first -> id))
                        && fact.equals(factsById.computeIfAbsent(id, first -> fact)),
                Check.ID_NAMES_THE_FACT,
                () -> fact + " came as " + id);
        if (accepts) {
            accepted.add(owed);
        }
    }

    @Override
    public void measured(Lambda lambda, Metric metric, String kind, double value) {
        failureUnreported &= !(metric == Metric.OPEN_ROWS && kind.equals("webhook-failed") && value > 0);
    }

    /** At rest the endpoints are well, and whatever had failed has been resent. */
    @Override
    void atRest() {
        require(!failureUnreported, Check.FAILED_WEBHOOK_HAS_A_GAUGE, () -> "webhook-failed never rose");
        for (Owed owed : announced) {
            require(accepted.contains(owed), Check.FACT_ARRIVES, () -> owed.endpoint() + " never got " + owed.fact());
        }
    }

    private static String factOf(JsonNode envelope) {
        JsonNode data = envelope.required("data");
        return TELLING.stream()
                .filter(data::has)
                .map(field -> data.get(field).asText())
                .collect(Collectors.joining(" ", envelope.required("type").asText() + " ", ""));
    }
}
