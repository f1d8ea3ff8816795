package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.OrderCompensationRequested;
import dev.hanbeon.contracts.events.OrderExpiryRequested;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.events.OrderRefundRequested;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.RefundRequested;
import dev.hanbeon.contracts.events.StockCompensationRequested;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.toss.TossProvider;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.toss.Books;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Payment with one order, the real Toss client and a simulated Toss. The test plays Order, Inventory and the people. */
final class Shop {
    static final String ORDER = "order-one";
    static final String BUYER = "buyer-1";
    static final long AMOUNT = 10_000;
    static final long TAX_FREE = 2_000;

    /** What the browser brings back from Toss. */
    record Attempt(String tossOrderId, String paymentKey) {
        String body() {
            return "{\"tossOrderId\":\"%s\",\"paymentKey\":\"%s\",\"amount\":%d}"
                    .formatted(tossOrderId, paymentKey, AMOUNT);
        }
    }

    /** The process dies. No handler catches an {@link Error}. */
    static final class Crash extends Error {}

    final ServiceHarness harness = new ServiceHarness(PaymentService.DECLARATION);
    final Caller buyer = harness.buyer(BUYER);
    final Caller operator = harness.operator();
    final TossSimulator toss;
    private Transport transport = this::exchange;
    private final List<Event> events = new ArrayList<>();
    private final Deque<Event> wakeUps = new ArrayDeque<>();

    Shop(Quirks quirks) {
        toss = new TossSimulator(harness.clock(), 7, ServiceHarness.TOSS_SECRET, quirks);
        harness.use(call -> transport.exchange(call));
    }

    /** Takes effect at once, also for an invocation that is running. */
    void route(Transport newTransport) {
        transport = newTransport;
    }

    /** A call that gets no reply costs its whole timeout. */
    Optional<Transport.Reply> exchange(Transport.Call call) {
        Outcome outcome = toss.handle(new ProviderRequest(
                call.method(),
                call.uri()
                        .toString()
                        .substring(TossProvider.ADDRESS
                                .in(ports().settings())
                                .toString()
                                .length()),
                call.headers(),
                Objects.requireNonNullElse(call.body(), "")));
        if (outcome instanceof Outcome.Reply reply) {
            return Optional.of(new Transport.Reply(reply.status(), reply.body()));
        }
        harness.clock().advance(call.timeout());
        return Optional.empty();
    }

    /** Runs {@code rival} once, when Toss has answered the next call and its caller does not know yet. */
    void duringNextCall(Runnable rival) {
        route(call -> {
            route(this::exchange);
            Optional<Transport.Reply> reply = exchange(call);
            rival.run();
            return reply;
        });
    }

    void crashAfterNextCall(Runnable action) {
        duringNextCall(() -> {
            throw new Crash();
        });
        assertThatThrownBy(action::run).isInstanceOf(Crash.class);
    }

    void crashBeforeNextCall(Runnable action) {
        route(call -> {
            throw new Crash();
        });
        assertThatThrownBy(action::run).isInstanceOf(Crash.class);
        route(this::exchange);
    }

    void crashAtNextCommit(Runnable action) {
        harness.store().onNextCommit((writes, store) -> {
            throw new Crash();
        });
        assertThatThrownBy(action::run).isInstanceOf(Crash.class);
    }

    /** A confirm that never reaches Toss, and whose caller cannot know that. */
    Attempt confirmIntoSilence() {
        Attempt attempt = authenticate(Card.GOOD);
        toss.script(TossFault.before(Operation.CONFIRM, Symptom.NO_REPLY).always());
        confirm(attempt).expect(ErrorCode.APPROVAL_PENDING);
        toss.clearFaults();
        return attempt;
    }

    /** A paid order whose refund is {@code UNRESOLVED}. Cancels and lookups go on failing. */
    Attempt refundInDoubt() {
        Attempt attempt = pay();
        toss.script(TossFault.before(Operation.CANCEL, Symptom.html(502)).always());
        blindLookups();
        refund();
        return attempt;
    }

    /** A paid order whose refund is {@code FAILED}. */
    Attempt refundRefused() {
        Attempt attempt = pay();
        toss.refuseCancels(attempt.paymentKey(), "EXCEED_MAX_REFUND_DUE");
        refund();
        return attempt;
    }

    /** A first attempt that an operator closed as failed, and that Toss had charged after all. */
    Attempt chargeBehindAFailedAttempt() {
        Attempt attempt = authenticate(Card.GOOD);
        toss.script(TossFault.after(Operation.CONFIRM, Symptom.html(504)).always());
        blindLookups();
        confirm(attempt).expect(ErrorCode.APPROVAL_PENDING);
        toss.clearFaults();
        skip(13 * 60);
        onApproval(attempt, "close", asFailed()).expect(200);
        return attempt;
    }

    void blindLookups() {
        toss.script(TossFault.before(Operation.LOOKUP, Symptom.html(503)).always());
    }

    String chargeKey(Attempt attempt) {
        return toss.books().payment(attempt.paymentKey()).orElseThrow().charge().transactionKey();
    }

    String cancelKey(Attempt attempt, int index) {
        return toss.books()
                .payment(attempt.paymentKey())
                .orElseThrow()
                .cancels()
                .get(index)
                .transactionKey();
    }

    List<Double> alarms() {
        return harness.measured(Metric.PROVIDER_MISCONFIGURED, "toss");
    }

    double gauge(String name) {
        harness.sweep("sweep");
        List<Double> values = harness.measured(Metric.OPEN_ROWS, name);
        return values.get(values.size() - 1);
    }

    static PaymentRefunded refunded(String refundId, RefundOrigin origin, long amount, long taxFree, long balance) {
        return new PaymentRefunded(
                ORDER, refundId, origin, PaymentRefunded.Status.SUCCEEDED, null, amount, taxFree, balance, null);
    }

    Instant now() {
        return harness.clock().instant();
    }

    /** Moves the clock with no sweep. */
    void skip(long seconds) {
        harness.clock().advance(Duration.ofSeconds(seconds));
    }

    /** Moves the clock with sweeps, and delivers what Payment sends to itself. */
    void pass(long minutes) {
        for (long minute = 0; minute < minutes; minute++) {
            harness.pass(Duration.ofMinutes(1));
            dispatch();
        }
    }

    /** Like {@link #pass}, with a sweep only every half hour. */
    void passHours(int hours) {
        for (int half = 0; half < 2 * hours; half++) {
            skip(29 * 60);
            pass(1);
        }
    }

    void payable() {
        harness.deliver(new OrderPayable(ORDER, BUYER, "녹차 🍵", AMOUNT, TAX_FREE, now(), now().plusSeconds(300)));
    }

    Reply open() {
        return buyer.post("/v1/payments/" + ORDER + "/attempts", "");
    }

    Attempt authenticate(Card card) {
        payable();
        String tossOrderId = open().expect(201).text("tossOrderId");
        return new Attempt(tossOrderId, toss.authenticate(tossOrderId, "녹차", AMOUNT, TAX_FREE, card));
    }

    Reply confirm(Attempt attempt) {
        return buyer.post("/v1/payments/confirm", attempt.body());
    }

    Attempt pay(Card card) {
        Attempt attempt = authenticate(card);
        confirm(attempt).expect(200);
        return attempt;
    }

    Attempt pay() {
        return pay(Card.GOOD);
    }

    /** Offers virtual accounts for a day, and confirms one. */
    Attempt openAccount() {
        harness.use(ports().settings().with("depositHours", "24"));
        Attempt attempt = authenticate(Card.VIRTUAL_ACCOUNT);
        confirm(attempt).expect(202);
        return attempt;
    }

    /** A payment whose deposit has stood for its hold. */
    Attempt payByDeposit() {
        Attempt attempt = openAccount();
        toss.deposit(attempt.paymentKey());
        pass(7);
        assertThat(status()).isEqualTo("APPROVED");
        return attempt;
    }

    void cancelOrder() {
        harness.deliver(new OrderCancelled(
                ORDER,
                3,
                BUYER,
                null,
                "녹차",
                List.of(),
                List.of(),
                AMOUNT,
                TAX_FREE,
                0,
                CancelReason.BUYER,
                true,
                List.of(),
                null,
                null,
                null,
                null,
                null));
    }

    void askExpiry() {
        harness.deliver(new OrderExpiryRequested(ORDER));
    }

    void orderAsks() {
        harness.deliver(
                new OrderCompensationRequested(ORDER, OrderCompensationRequested.Reason.PAID_BUT_CANCELLED, now()));
    }

    void stockAsks() {
        harness.deliver(
                new StockCompensationRequested(ORDER, StockCompensationRequested.Reason.PAID_BUT_UNRESERVED, now()));
    }

    void orderHeard(String refundId) {
        harness.deliver(new OrderRefunded(
                ORDER,
                4,
                BUYER,
                null,
                "녹차",
                List.of(),
                List.of(),
                AMOUNT,
                TAX_FREE,
                0,
                refundId,
                RefundOrigin.ORDER,
                AMOUNT,
                TAX_FREE,
                List.of(),
                null,
                null,
                null));
    }

    void requestPart(String refundId, long amount, long taxFree) {
        harness.deliver(new OrderRefundRequested(ORDER, refundId, amount, taxFree));
    }

    /** Has an attempt looked up, as a notice from Toss would. */
    void notice(int attempt) {
        ports().update(tx -> Rechecks.request(tx, ORDER, attempt, tx.now()));
    }

    Ports ports() {
        return harness.ports(PaymentService.DECLARATION.function("confirm"));
    }

    /** Delivers every {@code refund.requested} that was committed. */
    void dispatch() {
        for (collect(); !wakeUps.isEmpty(); collect()) {
            harness.deliver(wakeUps.remove());
        }
    }

    void refund() {
        cancelOrder();
        dispatch();
    }

    /** What was announced since {@link #forgetEvents}. */
    <E extends Event> List<E> heard(Class<E> type) {
        collect();
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<PaymentRefunded> refundResults() {
        return heard(PaymentRefunded.class).stream().distinct().toList();
    }

    void forgetEvents() {
        collect();
        events.clear();
    }

    Reply dossier() {
        return operator.get("/admin/payments/" + ORDER);
    }

    String status() {
        return dossier().expect(200).text("status");
    }

    Reply refundRow(String refundId) {
        return operator.get("/admin/refunds/" + ORDER + "/" + refundId);
    }

    String refundStatus(String refundId) {
        return refundRow(refundId).expect(200).text("status");
    }

    Reply onRefund(String refundId, String action, String body) {
        return operator.post("/admin/refunds/" + ORDER + "/" + refundId + "/" + action, body);
    }

    Reply onApproval(Attempt attempt, String action, String body) {
        return operator.post("/admin/approvals/" + attempt.tossOrderId() + "/" + action, body);
    }

    String signed() {
        return "{\"actor\":\"당직자\",\"reason\":\"확인함\"}";
    }

    String evidence() {
        return signed().replace("}", ",\"evidence\":{\"description\":\"콘솔 화면\",\"observedAt\":\"" + now() + "\"}}");
    }

    String asFailed() {
        return "{\"outcome\":\"FAILED\"," + evidence().substring(1);
    }

    String asSucceeded(String transactionKey) {
        return asSucceeded(transactionKey, AMOUNT);
    }

    String asSucceeded(String transactionKey, long amount) {
        return "{\"outcome\":\"SUCCEEDED\",\"transactionKey\":\"%s\",\"transactionAt\":\"%s\",\"transactionAmount\":%d,%s"
                .formatted(transactionKey, now(), amount, evidence().substring(1));
    }

    List<Operation> operations() {
        return toss.books().calls().stream().map(CallRecord::operation).toList();
    }

    List<String> keysOf(Operation operation) {
        return toss.books().calls().stream()
                .filter(call -> call.operation() == operation)
                .map(CallRecord::idempotencyKey)
                .toList();
    }

    List<MoneyEntry> money(MoneyEntry.Kind kind) {
        return harness.all(MoneyEntry.TYPE).stream()
                .filter(entry -> entry.kind() == kind)
                .toList();
    }

    /** Both Toss's books and our money entries show this. */
    void assertBooks(int charges, int refunds, long refunded) {
        Books.Totals expected = new Books.Totals(charges, charges * AMOUNT, refunds, refunded);
        assertThat(toss.books().totals()).as("Toss's books").isEqualTo(expected);
        List<MoneyEntry> in = money(MoneyEntry.Kind.CHARGE);
        List<MoneyEntry> out = money(MoneyEntry.Kind.REFUND);
        assertThat(new Books.Totals(in.size(), sum(in), out.size(), sum(out)))
                .as("our money entries")
                .isEqualTo(expected);
    }

    private static long sum(List<MoneyEntry> entries) {
        return entries.stream().mapToLong(MoneyEntry::amount).sum();
    }

    private void collect() {
        for (Event event : harness.takeEvents()) {
            events.add(event);
            if (event instanceof RefundRequested) {
                wakeUps.add(event);
            }
        }
    }
}
