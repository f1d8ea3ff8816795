package dev.hanbeon.payment.settlement;

import dev.hanbeon.payment.comparison.DayAgenda;
import dev.hanbeon.payment.comparison.Pairing;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.gateway.GatewaySettlement;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Page;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Carries the settlements of the days that are due as far as one invocation can. It holds one page at a time. */
public final class Settler {
    private static final DayAgenda<SettlementDay> AGENDA =
            new DayAgenda<>(SettlementDay.TYPE, SettlementDay.AGENDA, 40, "The fetch of the settlements of");
    private static final int TOSS_PAGE = 1000;
    private static final int MAX_PAGES = 5000;
    private static final int ROWS_PER_STEP = 96;
    private static final int ENTRIES_PER_STEP = 500;
    private static final Duration TIME_FOR_A_STEP = Duration.ofSeconds(5);

    private final Ports ports;
    private final Gateway gateway;
    private SettlementDay day;

    private Settler(Ports ports, Gateway gateway, SettlementDay day) {
        this.ports = ports;
        this.gateway = gateway;
        this.day = day;
    }

    public static void onSchedule(Ports ports, Gateway gateway) {
        if (!ports.deadline().covers(TIME_FOR_A_STEP)) {
            return;
        }
        SettlementCalendar.openComparedDays(ports);
        AGENDA.forEachDue(ports, day -> new Settler(ports, gateway, day).run());
    }

    private void run() {
        boolean goesOn = true;
        while (goesOn && day.isDue(ports.now()) && ports.deadline().covers(TIME_FOR_A_STEP)) {
            goesOn = switch (day.position().phase()) {
                case REST -> move(current -> current.woken(ports.now()));
                case FETCH -> fetchPage(gateway.connect(ports));
                case SUM -> sumPage();
            };
        }
    }

    private boolean fetchPage(GatewayClient client) {
        if (!client.hasTimeToList()) {
            return false;
        }
        GatewaySettlement.Listed page =
                client.settlements(day.date(), day.position().page(), TOSS_PAGE);
        String error = page.error();
        if (error != null) {
            return move(current -> current.failed(error, false, ports.now()));
        }
        List<GatewaySettlement> rows = page.rows();
        String lastKey = rows.isEmpty() ? null : rows.get(rows.size() - 1).transactionKey();
        boolean repeated = lastKey != null && lastKey.equals(day.position().lastKey());
        if (!page.last() && (repeated || day.position().page() == MAX_PAGES)) {
            return move(current -> current.failed("PAGE_IGNORED", true, ports.now()));
        }
        return store(rows)
                && move(current ->
                        page.last() ? current.listRead(client.hasTestKey(), ports.now()) : current.pageRead(lastKey));
    }

    /** A page that is cut short is read again, and its stored rows then cost no write. */
    private boolean store(List<GatewaySettlement> rows) {
        int from = 0;
        while (from < rows.size() && ports.deadline().covers(TIME_FOR_A_STEP)) {
            List<GatewaySettlement> some = rows.subList(from, Math.min(rows.size(), from + ROWS_PER_STEP));
            Integer taken =
                    step((tx, current) -> new FetchStep(tx, current.date(), new Pairing(tx, gateway)).take(some));
            if (taken == null) {
                return false;
            }
            from += taken;
        }
        return from == rows.size();
    }

    private boolean sumPage() {
        Page<MoneyEntry> page = KoreanDay.entries(
                ports, day.date(), ENTRIES_PER_STEP, day.position().running().next());
        return move((tx, current) -> new SumStep(tx, current).after(page));
    }

    private boolean move(UnaryOperator<SettlementDay> transition) {
        return move((tx, current) -> transition.apply(current));
    }

    private boolean move(BiFunction<Tx, SettlementDay, SettlementDay> transition) {
        return step((tx, current) -> {
                    tx.put(transition.apply(tx, current));
                    return true;
                })
                != null;
    }

    /** Returns null if the day has moved on: under another invocation, an operator, or a commit whose reply was lost. */
    private <T> @Nullable T step(BiFunction<Tx, SettlementDay, T> decision) {
        record Stepped<R>(R result, SettlementDay day) {}
        SettlementDay from = day;
        Optional<Stepped<T>> stepped = ports.transact(tx -> SettlementDay.find(tx, from.date())
                .filter(current -> current.position().step() == from.position().step())
                .map(current -> new Stepped<>(
                        decision.apply(tx, current),
                        SettlementDay.find(tx, from.date()).orElseThrow())));
        day = stepped.map(Stepped::day).orElse(from);
        return stepped.map(Stepped::result).orElse(null);
    }
}
