package dev.hanbeon.payment.receipt.issuing;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.payment.gateway.CashReceiptClient;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.gateway.GatewayReceipt;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.receipt.CashReceipt;
import dev.hanbeon.payment.receipt.issuing.ReceiptCommits.Next;
import dev.hanbeon.platform.ports.Ports;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Brings one cash receipt in step with its payment, as far as time allows. It calls only between {@link ReceiptCommits}. */
record ReceiptWorker(Ports ports, GatewayClient client, String orderId) {
    private static final String OUT_OF_TIME = GatewayAnswer.Silence.OUT_OF_TIME.code();

    /** Does nothing unless the receipt is due. */
    void run() {
        if (!client.hasTime()) {
            return;
        }
        String token = ports.ids().next();
        Optional<Next> next = ports.transact(tx -> new ReceiptCommits(tx, orderId).claim(token));
        while (next.isPresent()) {
            next = take(next.get());
        }
    }

    private Optional<Next> take(Next next) {
        if (!client.hasTime()) {
            return release(next, OUT_OF_TIME);
        }
        CashReceipt receipt = next.receipt();
        return switch (next.step()) {
            case READ_LIST -> readList(next);
            case LOOK_UP_PAYMENT -> {
                GatewayAnswer answer =
                        client.lookUp(next.payment().confirmed().charge().paymentKey());
                yield whileHeld(next, (commits, held) -> commits.recordPayment(held, answer));
            }
            case ISSUE -> record(next, client.cashReceipts().issue(wanted(next), receipt.idempotencyKey()));
            case CANCEL ->
                record(
                        next,
                        client.cashReceipts()
                                .cancel(
                                        requireNonNull(receipt.issue()).receiptKey(),
                                        requireNonNull(receipt.call()).amount(),
                                        receipt.idempotencyKey()));
        };
    }

    private static CashReceiptClient.Wanted wanted(Next next) {
        CashReceipt.Asked request = requireNonNull(next.receipt().request());
        CashReceipt.Call call = requireNonNull(next.receipt().call());
        return new CashReceiptClient.Wanted(
                next.receipt().reference(),
                next.payment().agreed().orderName(),
                request.type(),
                requireNonNull(request.identity()),
                call.amount(),
                call.taxFreeAmount());
    }

    private Optional<Next> record(Next next, CashReceiptClient.Result result) {
        String outcome = result instanceof CashReceiptClient.NotConfirmed error ? error.code() : "answered";
        ports.log().info("Asked Toss to " + next.step() + " a cash receipt: " + outcome, orderId);
        return whileHeld(
                next,
                (commits, held) ->
                        commits.recordCall(held, requireNonNull(next.receipt().call()), result));
    }

    /** Today is read too, for what someone has just done in the gateway's console. */
    private Optional<Next> readList(Next next) {
        Instant sentAt = ports.now();
        List<GatewayReceipt> listed = new ArrayList<>();
        for (LocalDate day : next.receipt().listedOn(sentAt).days()) {
            // A call just before midnight names the next day, which may not have begun.
            String error = day.isAfter(KoreanDay.of(sentAt)) ? null : readDay(day, listed);
            if (error != null) {
                return release(next, "LOOKUP_" + error);
            }
        }
        return whileHeld(next, (commits, held) -> commits.recordList(held.listedOn(sentAt), listed, sentAt));
    }

    /** Adds this order's rows. Returns the error that kept it from the end of the day, if there was one. */
    private @Nullable String readDay(LocalDate day, List<GatewayReceipt> listed) {
        String cursor = null;
        do {
            if (!client.hasTime()) {
                return OUT_OF_TIME;
            }
            CashReceiptClient.Listed page = client.cashReceipts().list(day, cursor);
            if (page.error() != null) {
                return page.error();
            }
            page.rows().stream()
                    .filter(row -> CashReceipt.attemptOf(row.reference())
                            .filter(attempt -> attempt.orderId().equals(orderId))
                            .isPresent())
                    .forEach(listed::add);
            cursor = page.next();
        } while (cursor != null);
        return null;
    }

    private Optional<Next> release(Next next, String code) {
        return whileHeld(next, (commits, held) -> commits.release(held, code));
    }

    private Optional<Next> whileHeld(Next done, BiFunction<ReceiptCommits, CashReceipt, Optional<Next>> decision) {
        return ports.transact(tx -> {
            ReceiptCommits commits = new ReceiptCommits(tx, orderId);
            return commits.stillHeld(done).flatMap(held -> decision.apply(commits, held));
        });
    }
}
