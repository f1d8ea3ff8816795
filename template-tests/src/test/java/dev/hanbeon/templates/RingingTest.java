package dev.hanbeon.templates;

import static dev.hanbeon.templates.Emissions.amongStoresThatAnswer;
import static dev.hanbeon.templates.Emissions.emittedDuring;
import static dev.hanbeon.templates.Emissions.portsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.due.Gauge;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.templates.Deployment.Lambda;
import dev.hanbeon.testkit.ServiceHarness;
import java.lang.reflect.Proxy;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Which of the templates' alarms ring on what the schedules emit in one period. */
class RingingTest {
    private static final Map<Lambda, Map<MetricName, DoubleSummaryStatistics>> IDLE = new HashMap<>();

    private static Deployment deployment;
    private static List<Lambda> schedules;

    @BeforeAll
    static void runEveryScheduleIdle() {
        deployment = Deployments.example();
        schedules = deployment.lambdas(Trigger.Schedule.class);
        schedules.forEach(schedule -> IDLE.put(schedule, emittedDuring(() -> run(schedule, harness -> {}))));
    }

    @Test
    void anIdleDeploymentRingsNothing() {
        Lambda any = schedules.get(0);
        assertThat(ringingWhen(any, () -> run(any, harness -> {}))).isEmpty();
    }

    @Test
    void eachScheduleThatDiesRingsWhileTheOthersOfItsServiceRun() {
        assertThat(schedules)
                .allSatisfy(dead -> assertThat(ringingWhen(dead, () -> {}))
                        .filteredOn(name -> name.endsWith("-silent"))
                        .containsExactly(nameIn(dead, dead.spec().name() + "-silent")));
    }

    @Test
    void aScheduleThatCannotCountItsLedgersRingsAsADeadOne() {
        Store down = (Store) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Store.class}, (store, method, arguments) -> {
                    throw new PortFailure("The table is down", null);
                });
        assertThat(schedules)
                .filteredOn(schedule -> !planOf(schedule).gauges().isEmpty())
                .isNotEmpty()
                .allSatisfy(blind -> {
                    Ports ports =
                            portsOf(blind, amongStoresThatAnswer(200, blind)).withStore(down);
                    assertThat(ringingWhen(
                                    blind,
                                    () -> assertThatThrownBy(() -> Invoke.schedule(blind.spec(), ports))
                                            .isInstanceOf(PortFailure.class)))
                            .contains(nameIn(blind, blind.spec().name() + "-silent"));
                });
    }

    @Test
    void oneRowThatWaitsInAnyLedgerRingsThatLedgersAlarmAtTheFirstRun() {
        for (Lambda schedule : schedules) {
            for (Gauge gauge : planOf(schedule).gauges()) {
                String alarm = gauge.name() + (gauge.alert() == Gauge.Alert.ON_ANY_ROW ? "" : "-age");
                assertThat(ringingWhen(
                                schedule, () -> run(schedule, harness -> Emissions.leaveWaiting(harness, gauge, 1))))
                        .containsExactly(nameIn(schedule, alarm));
            }
            if (planOf(schedule).sendsOutbox()) {
                assertThat(ringingWhen(schedule, () -> run(schedule, Emissions::leaveUnsent)))
                        .containsExactly(nameIn(schedule, "outbox-age"));
            }
        }
    }

    @Test
    void aBacklogRingsOnlyIfItLastsThePeriod() {
        Lambda sweep = schedules.stream()
                .filter(schedule -> schedule.toString().equals("order sweep"))
                .findFirst()
                .orElseThrow();
        Gauge compensations = planOf(sweep).gauges().get(0);
        Runnable busyRun = () -> run(sweep, harness -> Emissions.leaveWaiting(harness, compensations, 100));
        String alarm = nameIn(sweep, "compensation-count");

        assertThat(ringingWhen(sweep, busyRun)).contains(alarm);
        assertThat(ringingWhen(sweep, () -> {
                    run(sweep, harness -> {});
                    busyRun.run();
                }))
                .doesNotContain(alarm);
    }

    /** Every other schedule runs, and finds nothing. */
    private static List<String> ringingWhen(Lambda schedule, Runnable itsRuns) {
        Map<MetricName, DoubleSummaryStatistics> period = new HashMap<>(emittedDuring(itsRuns));
        schedules.stream()
                .filter(other -> !other.equals(schedule))
                .map(IDLE::get)
                .forEach(period::putAll);
        return deployment.all("CloudWatch::Alarm").stream()
                .filter(alarm -> rings(alarm, period.get(MetricName.of(alarm))))
                .map(alarm -> alarm.text("/AlarmName"))
                .toList();
    }

    private static boolean rings(Resource alarm, DoubleSummaryStatistics data) {
        assertThat(alarm.number("/EvaluationPeriods")).isOne();
        if (data == null) {
            return alarm.text("/TreatMissingData").equals("breaching");
        }
        double value = Map.of("Maximum", data.getMax(), "Minimum", data.getMin(), "Sum", data.getSum())
                .get(alarm.text("/Statistic"));
        boolean below = value < alarm.number("/Threshold");
        return Map.of("LessThanThreshold", below, "GreaterThanOrEqualToThreshold", !below)
                .get(alarm.text("/ComparisonOperator"));
    }

    private static void run(Lambda schedule, Consumer<ServiceHarness> before) {
        ServiceHarness harness = amongStoresThatAnswer(200, schedule);
        before.accept(harness);
        Invoke.schedule(schedule.spec(), portsOf(schedule, harness));
    }

    private static Trigger.Schedule planOf(Lambda schedule) {
        return (Trigger.Schedule) schedule.spec().trigger();
    }

    private static String nameIn(Lambda schedule, String subject) {
        return schedule.function().stack() + "-" + subject;
    }
}
