package dev.hanbeon.backoffice.explain;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.hanbeon.backoffice.explain.Explanation.Step;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.backoffice.facts.Whereabouts;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.inventory.ReservationView;
import dev.hanbeon.contracts.api.notification.NotificationView;
import dev.hanbeon.contracts.api.ops.DeadLetterView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.contracts.api.order.ParcelView;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.CashReceiptView;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import dev.hanbeon.contracts.api.payment.OperatorEvidence;
import dev.hanbeon.contracts.api.payment.PaymentActionView;
import dev.hanbeon.contracts.api.payment.RefundAccountView;
import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.contracts.api.wallet.HoldView;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.terminal.Format;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts what each service recorded of an order into one list. */
final class Timeline {
    private final List<Step> steps = new ArrayList<>();
    private final Phrases phrases;

    private Timeline(Phrases phrases) {
        this.phrases = phrases;
    }

    static List<Step> of(
            OrderFacts facts, List<DeadLetterView> deadLetters, List<NotificationView> notifications, Phrases phrases) {
        Timeline timeline = new Timeline(phrases);
        timeline.addOrder(facts.order());
        facts.orderRefunds().forEach(timeline::addReturn);
        Optional.ofNullable(facts.reservation()).ifPresent(timeline::addReservation);
        Optional.ofNullable(facts.hold()).ifPresent(timeline::addHold);
        Optional.ofNullable(facts.payment()).ifPresent(timeline::addPayment);
        for (NotificationView sent : notifications) {
            timeline.add(sent.time(), "notification", phrases.say("told", phrases.words(sent.type())));
        }
        deadLetters.forEach(timeline::addDeadLetter);
        return timeline.steps.stream().sorted(Comparator.comparing(Step::at)).toList();
    }

    private void addOrder(AdminOrderView order) {
        order.history().forEach(entry -> add(entry.at(), "order", describe(entry, order), entry.by()));
        for (ParcelView parcel : Whereabouts.parcelsOf(order)) {
            String units = units(parcel.items(), item -> item.quantity() + " x " + Whereabouts.skuOf(order, item));
            String tracking = Stream.of(parcel.carrier(), parcel.trackingNumber())
                    .filter(Objects::nonNull)
                    .collect(joining(" "));
            add(
                    parcel.shippedAt(),
                    "order",
                    phrases.say("parcel", parcel.shipmentId(), units) + (tracking.isEmpty() ? "" : "; " + tracking));
        }
        if (order.compensation() != null) {
            add(order.compensation().detectedAt(), "order", phrases.say("owes"));
            add(order.compensation().resolvedAt(), "order", phrases.say("owesNothing"));
        }
    }

    private String describe(AdminOrderView.HistoryEntry entry, AdminOrderView order) {
        String amount = phrases.wonAndPoints(entry.amount(), entry.points());
        return switch (entry.step()) {
            case CREATED ->
                phrases.say("created", phrases.wonAndPoints(order.amount(), order.pointsAmount()), order.buyerId())
                        + extras(order);
            case RECIPIENT_CHANGED -> phrases.say(entry.by() == null ? "recipientChangedByBuyer" : "recipientChanged");
            case CANCELLED -> phrases.say("cancelled", phrases.words(order.cancelReason()));
            case CHARGED -> phrases.say("heardOfCharge");
            // Only a return of 0 won succeeds in the operator's own request.
            case REFUNDED -> {
                String own = entry.points() == null ? "freeReturn" : "pointsRefund";
                yield phrases.say(entry.by() == null ? "heardOfRefund" : own, entry.refundId(), amount);
            }
            case POINTS_HELD -> phrases.say("pointsHeld", amount);
            case POINTS_RELEASED -> phrases.say("pointsReleased", amount);
            case POINTS_RETURNED -> phrases.say("pointsReturned", amount);
            case REFUND_FAILED -> phrases.say("heardOfFailure", entry.refundId(), entry.failureCode());
            case REFUND_WITHDRAWN -> phrases.say("heardOfWithdrawal", entry.refundId());
            case DISPUTED -> phrases.say("disputed", amount);
            case DISPUTE_ENDED -> phrases.say("disputeEnded");
            default -> capital(phrases.words(entry.step())) + (entry.amount() == null ? "" : ": " + amount);
        };
    }

    /** A story gets pasted into tickets, so it never says who the recipient is. */
    private String extras(AdminOrderView order) {
        Stream<String> fees = order.fees().stream().map(fee -> fee.name() + " " + phrases.won(fee.amount()));
        Stream<String> coupons = order.couponCodes().stream().map(code -> phrases.say("coupon", code));
        Stream<String> metadata = Stream.ofNullable(order.metadata()).map(Format::pairs);
        return Stream.of(fees, coupons, metadata)
                .flatMap(parts -> parts)
                .map(part -> "; " + part)
                .collect(joining());
    }

    private void addReturn(OrderRefundView refund) {
        if (!refund.items().isEmpty()) {
            String key = refund.items().get(0).restock() ? "returnedForSale" : "returnedOffSale";
            String units = units(refund.items(), item -> item.quantity() + " x " + item.sku());
            add(refund.createdAt(), "order", phrases.say(key, units));
        }
    }

    private void addHold(HoldView hold) {
        String points = phrases.points(hold.points());
        if (hold.spendSequence() != null) {
            add(
                    hold.createdAt(),
                    "wallet",
                    phrases.say("pointsTaken", points, phrases.points(hold.purchased()), hold.spendSequence()));
        } else {
            add(
                    hold.createdAt(),
                    "wallet",
                    phrases.say(
                            hold.status() == HoldView.Status.REFUSED ? "pointsRefused" : "pointsNeverTaken", points));
        }
    }

    private void addReservation(ReservationView reservation) {
        String units = units(reservation.items(), item -> item.quantity() + " x " + item.sku());
        if (reservation.shortSkus() != null) {
            add(reservation.createdAt(), "inventory", phrases.say("short", String.join(", ", reservation.shortSkus())));
        } else if (!units.isEmpty()) {
            add(reservation.createdAt(), "inventory", phrases.say("reserved", units));
        }
        add(reservation.confirmedAt(), "inventory", phrases.say("confirmed"));
        String released = Boolean.TRUE.equals(reservation.restocked()) ? "releasedForSale" : "releasedOffSale";
        add(reservation.releasedAt(), "inventory", phrases.say(units.isEmpty() ? "releasedNothing" : released));
        if (reservation.detection() != null) {
            add(reservation.detection().detectedAt(), "inventory", phrases.say("detected"));
            add(reservation.detection().resolvedAt(), "inventory", phrases.say("detectionResolved"));
        }
    }

    /** Steps of one instant keep the order in which they are added, so a cause is added before its effect. */
    private void addPayment(AdminPaymentView payment) {
        for (ApprovalView attempt : payment.attempts()) {
            String id = attempt.tossOrderId();
            Optional<DepositStory> account =
                    Optional.ofNullable(attempt.deposit()).map(deposit -> new DepositStory(deposit, phrases));
            String doubt = OrderFacts.merelyWaits(attempt) ? "" : trouble(attempt.status(), attempt.lastError());
            add(
                    attempt.since(),
                    "payment",
                    phrases.say("attempt", id)
                            + account.map(DepositStory::issue).orElse("")
                            + doubt);
            account.ifPresent(story -> story.steps().forEach(steps::add));
            add(attempt.failedAt(), "payment", phrases.say("attemptFailed", id, attempt.failureCode()));
        }
        addMoney(payment, MoneyEntryView.Kind.CHARGE, this::charged);
        CashReceiptStory.of(payment, phrases)
                .ifPresent(story -> add(askedAt(story.row().receipt(), payment), "payment", story.summary()));
        payment.refunds().forEach(this::addRefund);
        RefundAccountView account = payment.refundAccount();
        if (account != null) {
            add(
                    account.givenAt(),
                    "payment",
                    phrases.say("refundAccount")
                            + (account.providerCode() == null
                                    ? ""
                                    : "; " + phrases.say("accountRefused", account.providerCode())));
        }
        payment.actions().forEach(this::addAction);
        for (RefundView refund : payment.refunds()) {
            for (RefundView.Failure failure : refund.failures()) {
                add(failure.at(), "payment", phrases.say("refundFailed", refund.refundId(), failure.code()));
            }
        }
        for (RefundView refund : payment.refunds()) {
            String reason = new MethodWords(phrases).reason(refund.methodLimit());
            add(reason.isEmpty() ? null : refund.settledAt(), "payment", reason);
        }
        addMoney(payment, MoneyEntryView.Kind.REFUND, this::refunded);
        Stream.ofNullable(payment.settlements())
                .flatMap(new SettlementStory(phrases)::steps)
                .forEach(steps::add);
        payment.refunds().stream()
                .filter(refund -> refund.askedAt() != null && refund.status() == LedgerStatus.SUCCEEDED)
                .forEach(refund -> add(refund.settledAt(), "payment", phrases.say("refundEnded", refund.refundId())));
    }

    /** One from Toss's window came with the charge. */
    private static @Nullable Instant askedAt(CashReceiptView receipt, AdminPaymentView payment) {
        return receipt.requestedAt() != null
                ? receipt.requestedAt()
                : payment.money().stream()
                        .filter(entry -> entry.kind() == MoneyEntryView.Kind.CHARGE && !entry.orphan())
                        .map(entry -> notBeforeItsCause(entry, payment))
                        .findFirst()
                        .orElse(null);
    }

    private void addRefund(RefundView refund) {
        // A retry moves `since`, and the refund was asked for no later than it first failed.
        Instant since = requireNonNullElse(refund.askedAt(), refund.since());
        Instant asked = refund.failures().stream()
                .map(RefundView.Failure::at)
                .findFirst()
                .filter(since::isAfter)
                .orElse(since);
        String what = refund.origin() == RefundOrigin.CONSOLE
                ? phrases.say("consoleRefund", refund.refundId())
                : phrases.say("refund", refund.refundId(), phrases.name("origin", refund.origin()))
                        + trouble(refund.status(), refund.lastError());
        add(asked, "payment", what);
    }

    private void addAction(PaymentActionView action) {
        String what = capital(phrases.words(action.kind())) + ": " + action.subject();
        OperatorEvidence seen = action.evidence();
        String evidence = seen == null ? "" : "; " + phrases.say("evidence", seen.description());
        add(action.by().at(), "payment", what + evidence, action.by());
    }

    private void addMoney(AdminPaymentView payment, MoneyEntryView.Kind kind, Function<MoneyEntryView, String> what) {
        payment.money().stream()
                .filter(entry -> entry.kind() == kind)
                .forEach(entry -> add(notBeforeItsCause(entry, payment), "payment", what.apply(entry)));
    }

    /** Toss gives whole seconds, which would put a charge just before the confirm that made it. */
    private static Instant notBeforeItsCause(MoneyEntryView entry, AdminPaymentView payment) {
        Stream<Instant> causes = entry.refundId() == null
                ? payment.attempts().stream().map(ApprovalView::since)
                : payment.refunds().stream()
                        .filter(refund -> refund.refundId().equals(entry.refundId()))
                        .map(RefundView::since);
        return causes.filter(since -> since.truncatedTo(ChronoUnit.SECONDS).equals(entry.at()))
                .reduce(entry.at(), (earlier, later) -> later);
    }

    private String charged(MoneyEntryView entry) {
        String taxFreeDiffers = phrases.say(
                "taxFreeDiffers", phrases.won(entry.taxFreeAmount()), phrases.won(entry.orderTaxFreeAmount()));
        return phrases.say("charged", phrases.money(entry.amount(), entry.foreignAmount()))
                + method(entry)
                + (entry.orphan() ? ", " + phrases.say("orphan") : "")
                + (entry.orderTaxFreeAmount() == null ? "" : "; " + taxFreeDiffers);
    }

    private String method(MoneyEntryView entry) {
        String provider = entry.easyPayProvider() == null ? "" : ", " + entry.easyPayProvider();
        return entry.method() == null ? "" : " (" + phrases.words(entry.method()) + provider + ")";
    }

    private String refunded(MoneyEntryView entry) {
        if (entry.transit() == MoneyEntryView.Transit.RETURNED) {
            return phrases.say("transferReturned", entry.refundId());
        }
        return phrases.say(
                        entry.transit() == null ? "refunded" : "transferSent",
                        phrases.money(entry.amount(), entry.foreignAmount()),
                        entry.refundId())
                + (entry.transactionKey() == null ? ", " + phrases.say("outsideToss") : "")
                + (entry.orphan() ? ", " + phrases.say("orphan") : "");
    }

    private String trouble(LedgerStatus status, @Nullable String lastError) {
        String error = lastError == null ? "" : ": " + lastError;
        return OrderFacts.isOpen(status) ? "; " + phrases.say("now", phrases.name("status", status)) + error : "";
    }

    private void addDeadLetter(DeadLetterView letter) {
        String event = requireNonNullElse(letter.eventType(), phrases.say("unreadable"));
        String status = phrases.name("status", letter.status());
        add(
                letter.failedAt(),
                "ops",
                phrases.say("deadLetter", letter.id(), event, phrases.words(letter.cause()), status));
    }

    /** What has no time has not happened. */
    private void add(@Nullable Instant time, String service, String what) {
        if (time != null) {
            steps.add(new Step(time, service, what, null));
        }
    }

    private void add(Instant time, String service, String what, @Nullable AuditView by) {
        String reason = by == null || by.reason() == null ? "" : " (" + by.reason() + ")";
        String who = by == null ? null : requireNonNullElse(by.actor(), by.principal());
        steps.add(new Step(time, service, what + reason, who));
    }

    private static <T> String units(List<T> items, Function<T, String> words) {
        return items.stream().map(words).collect(joining(", "));
    }

    private static String capital(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
