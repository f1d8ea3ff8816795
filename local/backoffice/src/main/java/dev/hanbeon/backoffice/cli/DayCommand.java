package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.api.payment.ForeignAmount;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Spreadsheet;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "day", description = "List a Korean day's charges and refunds, with totals.")
public final class DayCommand extends OperatorCommand {
    private static final List<Column<JsonNode>> COLUMNS = List.of(
            Pointer.time("Time", "at"),
            Pointer.text("Kind", "kind"),
            Pointer.won("Amount", "amount"),
            Pointer.won("Tax-free", "taxFreeAmount"),
            Pointer.text("Order", "orderId"),
            Pointer.text("Refund", "refundId"),
            Pointer.text("Method", "method"),
            new Column<JsonNode>("Note", false, DayCommand::remark));

    private static final List<String> CSV_HEADER = List.of(
            "time (KST)",
            "kind",
            "charged",
            "refunded",
            "taxFreeCharged",
            "taxFreeRefunded",
            "orderId",
            "refundId",
            "tossOrderId",
            "transactionKey",
            "method",
            "note");

    @Parameters(paramLabel = "DATE", converter = Times.DayReader.class, description = Times.DAY)
    Times.Day day = Times.Day.TODAY;

    @Option(names = "--csv", description = "Print CSV for Excel.")
    boolean csv;

    /** @param paidAnotherWay the part of {@code refunded} that did not go through Toss */
    record Totals(
            long charges,
            long charged,
            long refunds,
            long refunded,
            long net,
            long taxFreeCharged,
            long taxFreeRefunded,
            long paidAnotherWay) {
        static final Totals NONE = new Totals(0, 0, 0, 0, 0, 0, 0, 0);

        Totals plus(JsonNode entry) {
            if (entry.has("foreignAmount")) {
                return this;
            }
            long amount = entry.path("amount").asLong();
            long taxFree = entry.path("taxFreeAmount").asLong();
            return isCharge(entry)
                    ? new Totals(
                            charges + 1,
                            charged + amount,
                            refunds,
                            refunded,
                            net + amount,
                            taxFreeCharged + taxFree,
                            taxFreeRefunded,
                            paidAnotherWay)
                    : new Totals(
                            charges,
                            charged,
                            refunds + 1,
                            refunded + amount,
                            net - amount,
                            taxFreeCharged,
                            taxFreeRefunded + taxFree,
                            paidAnotherWay + (isPayout(entry) ? amount : 0));
        }

        List<Object> cells(String time, String kind, String... rest) {
            List<Object> cells =
                    new ArrayList<>(List.of(time, kind, charged, refunded, taxFreeCharged, taxFreeRefunded));
            cells.addAll(List.of(rest));
            cells.addAll(Collections.nCopies(CSV_HEADER.size() - cells.size(), ""));
            return cells;
        }
    }

    @Override
    int run() {
        if (csv && json) {
            throw mistake("Give --csv or --json, not both");
        }
        LocalDate date = day.at(admin()::now);
        String comparison = admin().get(path("/admin/money/totals?date={}", date))
                .path("comparison")
                .asText();
        return csv ? printSheet(date, comparison) : printList(date, comparison);
    }

    private int printList(LocalDate date, String comparison) {
        ListPrinter listing = new ListPrinter(this, COLUMNS);
        Totals totals = read(date, listing::add);
        listing.print(Json.object()
                .put("date", date.toString())
                .put("comparison", comparison)
                .putPOJO("totals", totals));
        if (!json) {
            section(
                    List.of(
                            total("Charged", totals.charged(), totals.taxFreeCharged())
                                    .put("count", totals.charges()),
                            total("Refunded", totals.refunded(), totals.taxFreeRefunded())
                                    .put("count", totals.refunds()),
                            total("Net", totals.net(), totals.taxFreeCharged() - totals.taxFreeRefunded())),
                    List.of(
                            Pointer.text(date.toString(), "name"),
                            Pointer.count("Count", "count"),
                            Pointer.won("Amount", "amount"),
                            Pointer.won("Tax-free", "taxFree")));
            if (totals.paidAnotherWay() > 0) {
                say("Of the refunds, " + Format.won(totals.paidAnotherWay()) + " was paid outside Toss.");
            }
            say(standing(comparison));
        }
        return Exit.OK;
    }

    private int printSheet(LocalDate date, String comparison) {
        Spreadsheet sheet = new Spreadsheet();
        sheet.add(CSV_HEADER);
        Totals totals = read(
                date,
                entry -> sheet.add(Totals.NONE
                        .plus(entry)
                        .cells(
                                Format.time(Instant.parse(entry.path("at").asText())),
                                entry.path("kind").asText(),
                                entry.path("orderId").asText(),
                                entry.path("refundId").asText(),
                                entry.path("tossOrderId").asText(),
                                entry.path("transactionKey").asText(),
                                entry.path("method").asText(),
                                remark(entry))));
        sheet.add(totals.cells(date.toString(), "TOTAL"));
        sheet.print(out());
        note(standing(comparison));
        return Exit.OK;
    }

    private Totals read(LocalDate date, Consumer<JsonNode> each) {
        ProgressNotes progress = new ProgressNotes(this);
        AtomicReference<Totals> totals = new AtomicReference<>(Totals.NONE);
        admin().list(path("/admin/money?date={}", date)).forEach(entry -> {
            each.accept(entry);
            totals.updateAndGet(before -> before.plus(entry));
            if (csv) {
                progress.accept("Read up to "
                        + Format.time(Instant.parse(entry.path("at").asText())));
            }
        });
        return requireNonNull(totals.get());
    }

    private static ObjectNode total(String name, long amount, long taxFree) {
        return Json.object().put("name", name).put("amount", amount).put("taxFree", taxFree);
    }

    private static boolean isCharge(JsonNode entry) {
        return entry.path("kind").asText().equals("CHARGE");
    }

    private static boolean isPayout(JsonNode entry) {
        return !isCharge(entry) && !entry.has("transactionKey");
    }

    private static String remark(JsonNode entry) {
        List<String> remarks = new ArrayList<>();
        if (entry.path("orphan").asBoolean()) {
            remarks.add("orphan");
        }
        if (isPayout(entry)) {
            remarks.add("paid another way");
        }
        if (entry.has("foreignAmount")) {
            remarks.add("of " + Format.foreign(Json.read(entry.path("foreignAmount"), ForeignAmount.class)));
        }
        if (entry.has("orderTaxFreeAmount")) {
            remarks.add("the order has "
                    + Format.won(entry.path("orderTaxFreeAmount").asLong()) + " tax-free");
        }
        return String.join(" ", remarks);
    }

    private static String standing(String comparison) {
        return switch (comparison) {
            case "MATCHED" -> "This day matches Toss's list.";
            case "MISMATCHED" -> "This day differs from Toss's list. See `comparisons show`.";
            default -> "This day is not yet compared with Toss's list, so its totals may change.";
        };
    }
}
