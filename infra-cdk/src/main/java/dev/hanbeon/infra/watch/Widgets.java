package dev.hanbeon.infra.watch;

import dev.hanbeon.config.Config;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Provider;
import dev.hanbeon.platform.declare.ProviderAlarm;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.due.Gauge;
import dev.hanbeon.platform.rows.Outbox;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import software.amazon.awscdk.services.cloudwatch.GraphWidget;
import software.amazon.awscdk.services.cloudwatch.IWidget;
import software.amazon.awscdk.services.cloudwatch.Metric;
import software.amazon.awscdk.services.cloudwatch.TextWidget;
import software.amazon.awscdk.services.cloudwatch.YAxisProps;

/** The dashboard's content: money first, then delivery, then the API and the functions, then each provider. */
public final class Widgets {
    private static final int FULL_WIDTH = 24;
    private static final int GRAPHS_IN_A_ROW = 3;

    private final Config config;
    private final List<Signals> services;

    public Widgets(Config config, List<Service> services) {
        this.config = config;
        this.services =
                services.stream().map(service -> new Signals(config, service)).toList();
    }

    public List<List<IWidget>> rows(String apiId) {
        List<List<IWidget>> rows = new ArrayList<>(ofEveryDeployment(apiId));
        for (Signals service : services) {
            for (Provider provider : service.service().providers()) {
                rows.add(heading(provider.title()));
                rows.add(graphsOf(provider, service));
            }
        }
        return rows;
    }

    private static List<IWidget> graphsOf(Provider provider, Signals service) {
        return provider.alarms().stream()
                .map(ProviderAlarm::graph)
                .distinct()
                .map(title -> graph(
                        title,
                        provider.alarms().stream()
                                .filter(alarm -> alarm.graph().equals(title))
                                .map(alarm -> service.of(alarm).labelled(alarm.kind()))))
                .toList();
    }

    private List<List<IWidget>> ofEveryDeployment(String apiId) {
        return List.of(
                heading("Ledgers. Every alarm has a section in "
                        + config.alarms().runbookUrl()),
                List.of(
                        ledgers("Unresolved rows", false, Signals::mostOpenRows),
                        ledgers("Oldest unresolved row (seconds)", false, Signals::oldestAge)),
                List.of(
                        ledgers("Rows that wait for an operator", true, Signals::mostOpenRows),
                        ledgers("Longest wait for an operator (seconds)", true, Signals::oldestAge),
                        byService("Timers that failed", Signals::hasTimers, Signals::failedDueRows)),
                heading("Events and sweeps"),
                List.of(
                        byService(
                                "Outbox rows left to the sweep",
                                Signals::hasOutbox,
                                service -> service.mostOpenRows(Outbox.TYPE)),
                        byService(
                                "Oldest outbox row (seconds)",
                                Signals::hasOutbox,
                                service -> service.oldestAge(Outbox.TYPE)),
                        byService(
                                "Oldest dead letter not yet drained (seconds)",
                                Signals::hasDeadLetterQueue,
                                Signals::oldestUndrained)),
                List.of(
                        byFunction("Oldest queued message (seconds)", Trigger.OnEvent.class, Signals::oldestMessage),
                        byFunction("Events lost by their rule", Trigger.OnEvent.class, Signals::lostEvents),
                        byFunction("Sweeps that finished", Trigger.Schedule.class, Signals::heartbeats)),
                heading("API and functions"),
                List.of(
                        api("Requests", apiId, "Sum", "Count", "4xx"),
                        api("Server errors", apiId, "Sum", "5xx"),
                        api("Latency, p99 (ms)", apiId, "p99", "Latency", "IntegrationLatency")),
                List.of(lambda("Function errors", "Errors"), lambda("Function throttles", "Throttles")));
    }

    private IWidget ledgers(String title, boolean ofOperators, BiFunction<Signals, String, Signal> signal) {
        return graph(
                title,
                services.stream()
                        .flatMap(service -> service.gauges().stream()
                                .filter(gauge -> (gauge.alert() == Gauge.Alert.ON_ANY_ROW) == ofOperators)
                                .map(gauge ->
                                        signal.apply(service, gauge.name()).labelled(gauge.name()))));
    }

    private IWidget byService(String title, Predicate<Signals> has, Function<Signals, Signal> signal) {
        return graph(
                title,
                services.stream()
                        .filter(has)
                        .map(service ->
                                signal.apply(service).labelled(service.service().name())));
    }

    private IWidget byFunction(String title, Class<?> trigger, BiFunction<Signals, FunctionSpec, Signal> signal) {
        return graph(
                title,
                services.stream()
                        .flatMap(service -> service.functions(trigger).stream()
                                .map(function -> signal.apply(service, function)
                                        .labelled(service.service().name() + " " + function.name()))));
    }

    private IWidget lambda(String title, String metric) {
        return byFunction(title, Trigger.class, (service, function) -> service.lambda(function, metric));
    }

    private static IWidget api(String title, String apiId, String statistic, String... metrics) {
        return graph(
                title,
                Stream.of(metrics)
                        .map(name -> Signals.api(apiId, name, statistic).labelled(name)));
    }

    private static IWidget graph(String title, Stream<Metric> lines) {
        return GraphWidget.Builder.create()
                .title(title)
                .width(FULL_WIDTH / GRAPHS_IN_A_ROW)
                .left(lines.toList())
                .leftYAxis(YAxisProps.builder().min(0).showUnits(false).build())
                .build();
    }

    private static List<IWidget> heading(String text) {
        return List.of(TextWidget.Builder.create()
                .markdown("### " + text)
                .width(FULL_WIDTH)
                .height(1)
                .build());
    }
}
