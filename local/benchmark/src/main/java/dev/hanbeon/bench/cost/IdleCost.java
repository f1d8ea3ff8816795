package dev.hanbeon.bench.cost;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.ports.Metrics;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.platform.run.QuietGauges;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** What a deployment with no orders pays for in a month, at list prices, less CloudWatch's and SQS's free amounts. */
public record IdleCost(List<Charge> charges) {
    public record Charge(String what, long count, double dollars) {}

    private static final int MINUTES = 30 * 24 * 60;

    /** A mapping with a maximum concurrency keeps five long polls of 20 s open. One without may keep fewer. */
    private static final int POLLS_A_MINUTE = 5 * 3;

    /** An allowance for one empty sweep: half a second of 1 GB, 20 queries and 3 KB of logs. None is taken as free. */
    private static final double SWEEP = 0.2e-6 + 0.5 * 13.33e-6 + 20 * 0.5 * 0.1355e-6 + 3e-6 * 0.76;

    private static final int FREE_METRICS = 10;
    private static final int FREE_ALARMS = 10;
    private static final double FREE_POLLS = 1e6;

    /**
     * @param assembly holds the templates of these services, with a sweep each minute
     * @param idlePorts on which a schedule finds nothing to do
     */
    public static IdleCost count(
            Path assembly, List<Service> services, BiFunction<Service, FunctionSpec, Ports> idlePorts) {
        List<JsonNode> resources = resourcesIn(assembly);
        long metrics = metricsEmitted(services, idlePorts);
        long alarms = count(resources, "CloudWatch::Alarm", "");
        long dashboards = count(resources, "CloudWatch::Dashboard", "");
        long queues = count(resources, "SQS::Queue", "");
        long sweeps = count(resources, "Events::Rule", "rate(1 minute)");
        long secrets = services.stream()
                .flatMap(service -> service.functions().stream())
                .flatMap(function -> function.secretNames().stream())
                .distinct()
                .count();
        return new IdleCost(List.of(
                new Charge(
                        "Polled queues", queues, Math.max(0, queues * POLLS_A_MINUTE * MINUTES - FREE_POLLS) * 0.40e-6),
                new Charge("Alarms", alarms, Math.max(0, alarms - FREE_ALARMS) * 0.10),
                new Charge("Sweeps a minute", sweeps, sweeps * MINUTES * SWEEP),
                new Charge("Dashboards", dashboards, dashboards * 3.00),
                new Charge("Secrets", secrets, secrets * 0.40),
                new Charge("Metrics", metrics, Math.max(0, metrics - FREE_METRICS) * 0.30)));
    }

    public double totalDollars() {
        return charges.stream().mapToDouble(Charge::dollars).sum();
    }

    private static long metricsEmitted(List<Service> services, BiFunction<Service, FunctionSpec, Ports> idlePorts) {
        Set<String> emitted = new HashSet<>();
        for (Service service : services) {
            Metrics billed = (metric, kind, value) -> emitted.add(service.name() + " " + metric + " " + kind);
            service.functions().stream()
                    .filter(function -> function.trigger() instanceof Trigger.Schedule)
                    .forEach(schedule -> Invoke.schedule(
                            schedule,
                            idlePorts.apply(service, schedule).withMetrics(new QuietGauges(schedule, billed))));
        }
        return emitted.size();
    }

    /** @param rate empty for a resource that is no schedule */
    private static long count(List<JsonNode> resources, String type, String rate) {
        return resources.stream()
                .filter(resource -> resource.path("Type").asText().equals("AWS::" + type))
                .filter(resource ->
                        resource.at("/Properties/ScheduleExpression").asText().equals(rate))
                .count();
    }

    private static List<JsonNode> resourcesIn(Path assembly) {
        List<JsonNode> resources = new ArrayList<>();
        try (DirectoryStream<Path> templates = Files.newDirectoryStream(assembly, "*.template.json")) {
            for (Path template : templates) {
                Json.tree(Files.readString(template)).path("Resources").forEach(resources::add);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return resources;
    }
}
