package dev.hanbeon.backoffice.console.view;

import dev.hanbeon.contracts.api.payment.MoneyTotalsView;
import dev.hanbeon.contracts.api.payment.MoneyTotalsView.Hour;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** A day's charges and refunds by the Korean hour. */
public record Chart(MoneyTotalsView day) implements Panel.Body {
    public static Panel of(Visit visit, LocalDate date) {
        return Panel.of(new Chart(visit.admin().money().totals(date)));
    }

    public Hour total() {
        return new Hour(sum(Hour::charges), sum(Hour::charged), sum(Hour::refunds), sum(Hour::refunded));
    }

    private long sum(ToLongFunction<Hour> figure) {
        return day.hours().stream().mapToLong(figure).sum();
    }

    public Bars bars(Visit visit) {
        List<Bars.Pair> pairs = new ArrayList<>();
        for (Hour hour : day.hours()) {
            int at = pairs.size();
            pairs.add(new Bars.Pair(
                    hour.charged(),
                    hour.refunded(),
                    visit.say("chart.hour", at, visit.won(hour.charged()), visit.won(hour.refunded())),
                    at % 3 == 0 ? visit.say("chart.tick", at) : ""));
        }
        return new Bars(visit.say("chart.description"), pairs);
    }
}
