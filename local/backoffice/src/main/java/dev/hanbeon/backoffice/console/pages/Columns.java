package dev.hanbeon.backoffice.console.pages;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Visit;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Columns that several pages and forms share. */
public final class Columns {
    /** Why a ledger's row failed or is stuck. */
    public static final TableColumn TROUBLE = TableColumn.of(
            "trouble",
            (visit, row) -> Cell.of(
                            row.path("failureCode").asText(row.path("lastError").asText()))
                    .styled("mono"));

    /** Money that was charged in another currency, which counts as no won. */
    public static final TableColumn FOREIGN = TableColumn.of(
            "foreignAmount",
            (visit, row) -> row.has("foreignAmount")
                    ? Cell.of(row.at("/foreignAmount/value")
                                    .decimalValue()
                                    .stripTrailingZeros()
                                    .toPlainString() + " "
                            + row.at("/foreignAmount/currency").asText())
                    : Cell.BLANK);

    public static final TableColumn REFUND_AMOUNT = money((visit, refund) -> visit.won(amountOf(refund)));
    public static final TableColumn NOT_AT_TOSS =
            TableColumn.won("notAtToss/amount").labelled("notAtToss").noting(TableColumn.code("notAtToss/kind"));
    public static final TableColumn BLOCKED = TableColumn.code("blockedBy");

    static final TableColumn SIGNED_AMOUNT =
            money((visit, entry) -> visit.words().won(entry.path("amount").asLong() * (isCharge(entry) ? 1 : -1)));
    static final TableColumn TAX_FREE = new TableColumn(
            "taxFreeAmount",
            true,
            (visit, entry) -> Cell.of(visit.won(entry.path("taxFreeAmount")))
                    .noting(
                            entry.has("orderTaxFreeAmount")
                                    ? visit.say("money.orderTaxFree", visit.won(entry.path("orderTaxFreeAmount")))
                                    : ""));
    static final TableColumn MONEY_KIND = TableColumn.of(
            "kind",
            (visit, entry) -> Cell.of(visit.code(entry.path("kind").asText()))
                    .noting(
                            entry.path("orphan").asBoolean()
                                    ? visit.say("money.orphan")
                                    : isCharge(entry) || entry.has("transactionKey")
                                            ? entry.path("method").asText()
                                            : visit.say("money.payout")));

    public static final TableColumn BUYER = TableColumn.text("buyerId").linked("/console/buyer?id={}", "buyerId");

    public static final TableColumn CONSUMER = TableColumn.of(
            "consumer",
            (visit, letter) -> Cell.of(
                            letter.at("/origin/consumer").isTextual()
                                    ? letter.at("/origin/service").asText() + "/"
                                            + letter.at("/origin/consumer").asText()
                                    : letter.at("/origin/queue").asText())
                    .styled("mono"));

    public static final TableColumn EVENT = TableColumn.of(
                    "eventType",
                    (visit, letter) -> Cell.of(letter.path("eventType").asText(visit.say("unreadable"))))
            .linked("/console/dead-letters/{}", "id");

    private Columns() {}

    /** Other refunds lower what a failed one still owes, and an open one of whatever remains has no amount yet. */
    public static JsonNode amountOf(JsonNode refund) {
        return refund.path(refund.has("owedAmount") ? "owedAmount" : "amount");
    }

    /** The audit record of the last line that has one, or a missing node. */
    public static JsonNode lastAudit(Stream<JsonNode> lines, String member) {
        return lines.map(line -> line.path(member))
                .reduce(MissingNode.getInstance(), (earlier, later) -> later.isObject() ? later : earlier);
    }

    private static TableColumn money(BiFunction<Visit, JsonNode, String> inWon) {
        return new TableColumn(
                "amount",
                true,
                (visit, row) ->
                        row.has("foreignAmount") ? FOREIGN.cell().apply(visit, row) : Cell.of(inWon.apply(visit, row)));
    }

    /** A failed refund whose money other refunds have since paid. */
    static boolean owesNothing(JsonNode refund) {
        return refund.path("owedAmount").asLong(1) == 0 && !refund.has("foreignAmount");
    }

    static boolean isCharge(JsonNode entry) {
        return entry.path("kind").asText().equals("CHARGE");
    }
}
