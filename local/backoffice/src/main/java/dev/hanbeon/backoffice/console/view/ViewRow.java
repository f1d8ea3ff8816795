package dev.hanbeon.backoffice.console.view;

import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The labelled values of one thing, for a line of a table or for a list of facts. A label names the message {@code
 * label.LABEL}, and a null value is blank.
 */
public final class ViewRow {
    public record Item(String label, boolean numeric, Cell value) {}

    final List<Item> items = new ArrayList<>();
    private final Visit visit;

    public ViewRow(Visit visit) {
        this.visit = visit;
    }

    public ViewRow cell(String label, Cell value) {
        items.add(new Item(label, false, value));
        return this;
    }

    /** A value that is lined up on the right. */
    public ViewRow figure(String label, Cell value) {
        items.add(new Item(label, true, value));
        return this;
    }

    public ViewRow text(String label, @Nullable String text) {
        return cell(label, Cell.of(text));
    }

    public ViewRow id(String label, @Nullable String id) {
        return cell(label, Cell.of(id).styled("mono"));
    }

    public ViewRow code(String label, @Nullable Enum<?> value) {
        return text(label, visit.code(value));
    }

    public ViewRow flag(String label, @Nullable Boolean flag) {
        return text(label, flag == null ? "" : visit.say(flag ? "yes" : "no"));
    }

    public ViewRow won(String label, @Nullable Long amount) {
        return figure(label, Cell.of(amount == null ? "" : visit.won(amount)));
    }

    public ViewRow number(String label, @Nullable Number number) {
        return figure(label, Cell.of(number == null ? "" : visit.words().number(number.longValue())));
    }

    public ViewRow time(String label, @Nullable Instant time) {
        return cell(label, Cell.of(time == null ? "" : visit.time(time)).styled("time"));
    }

    public ViewRow status(Enum<?> status) {
        return cell("status", Badge.of(visit, status.name()));
    }

    public ViewRow status(LedgerStatus status, boolean needsOperator) {
        return needsOperator ? cell("status", Badge.of(visit, Badge.NEEDS_OPERATOR)) : status(status);
    }

    public ViewRow status(ApprovalView approval) {
        return OrderFacts.merelyWaits(approval)
                ? status(PaymentStatus.WAITING_FOR_DEPOSIT)
                : status(approval.status(), approval.needsOperator());
    }

    /** Why a ledger's row failed or is stuck. */
    public ViewRow trouble(@Nullable String failureCode, @Nullable String lastError) {
        return id("trouble", failureCode != null ? failureCode : lastError);
    }

    /** Who made a write, and why. */
    public ViewRow audit(@Nullable AuditView by) {
        return by == null ? text("by", "") : text("by", author(by)).noting(by.reason());
    }

    public ViewRow order(@Nullable String orderId) {
        return id("orderId", orderId).linking(Address.ORDER, orderId);
    }

    public ViewRow buyer(String buyerId) {
        return text("buyerId", buyerId).linking(Address.BUYER, buyerId);
    }

    public ViewRow member(String label, @Nullable String buyerId) {
        return text(label, buyerId).linking(Address.MEMBER, buyerId);
    }

    public ViewRow buttons(List<Link> buttons) {
        return figure("actions", Cell.buttons(buttons));
    }

    /** Puts a second line under the last value. */
    public ViewRow noting(@Nullable String line) {
        return changeLast(value -> value.noting(line));
    }

    /** Makes the last value a link. */
    public ViewRow linking(Address page, @Nullable Object id) {
        return id == null ? this : changeLast(value -> value.linked(page.of(id)));
    }

    public static String author(AuditView by) {
        return Objects.requireNonNullElse(by.actor(), by.principal());
    }

    Cell valueOf(String label) {
        return items.stream()
                .filter(item -> item.label().equals(label))
                .findFirst()
                .map(Item::value)
                .orElse(Cell.BLANK);
    }

    private ViewRow changeLast(UnaryOperator<Cell> change) {
        Item last = items.remove(items.size() - 1);
        items.add(new Item(last.label(), last.numeric(), change.apply(last.value())));
        return this;
    }
}
