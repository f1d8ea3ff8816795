package dev.hanbeon.templates;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.declare.Trigger;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts what an idle deployment pays for in a month, at list prices in dollars, less AWS's always-free amounts. */
class IdleCostTest {
    private static final int MINUTES = 30 * 24 * 60;

    /** A mapping with a maximum concurrency keeps five long polls of 20 s open. */
    private static final int POLLS_A_MINUTE = 5 * 3;

    /** An allowance for one empty sweep: half a second of 1 GB, 20 queries and 3 KB of logs. None is taken as free. */
    private static final double SWEEP = 0.2e-6 + 0.5 * 13.33e-6 + 20 * 0.5 * 0.1355e-6 + 3e-6 * 0.76;

    @ParameterizedTest
    @CsvSource({"false, 36", "true, 43"})
    void anIdleDeploymentCostsAtMostSoManyDollarsAMonth(boolean withWallet, int dollars) {
        Deployment deployment = Deployments.withoutEndpoints();
        Predicate<String> counts = serviceOrStack -> withWallet || !serviceOrStack.endsWith("wallet");
        // A metric is paid for only while it has data, and those that count failures have none.
        long metrics = MetricName.watchedIn(deployment).stream()
                .filter(metric -> metric.isOurs() && metric.name().matches("OpenRows|OldestAgeSeconds|SweepHeartbeat"))
                .filter(metric -> counts.test(metric.dimensions().get("service")))
                .count();
        long polledQueues = deployment.all("Lambda::EventSourceMapping").stream()
                .filter(mapping -> mapping.has("/ScalingConfig") && counts.test(mapping.stack()))
                .count();
        long alarms = deployment.all("CloudWatch::Alarm").stream()
                .map(Resource::stack)
                .filter(counts)
                .count();
        long sweeps = deployment.lambdas(Trigger.Schedule.class).stream()
                .map(sweep -> sweep.service().name())
                .filter(counts)
                .count();
        Map<String, Double> cost = new TreeMap<>();
        cost.put("metrics", (metrics - 10) * 0.30);
        cost.put("alarms", (alarms - 10) * 0.10);
        cost.put("dashboards", deployment.all("CloudWatch::Dashboard").size() * 3.00);
        cost.put("polling", (polledQueues * POLLS_A_MINUTE * MINUTES - 1e6) * 0.40e-6);
        cost.put("sweeps", sweeps * MINUTES * SWEEP);
        cost.put("secrets", withWallet ? 0.80 : 0.40);

        assertThat(cost.values().stream().mapToDouble(Double::doubleValue).sum())
                .as("%s", cost)
                .isLessThanOrEqualTo(dollars);
    }

    @Test
    void withNoEndpointWebhooksHaveNoFunctionQueueRuleOrAlarm() {
        assertThat(Deployments.withoutEndpoints().resources)
                .filteredOn(resource -> resource.stack().endsWith("-order"))
                .isNotEmpty()
                .noneMatch(resource -> resource.properties()
                        .toString()
                        .toLowerCase(Locale.ROOT)
                        .contains("webhook"));
    }
}
