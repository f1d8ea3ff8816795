package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulators.toss.SimulatedAccount;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A virtual account is waited for until the shop's deadline, is ended before its order, and counts only what has stood. */
final class DepositRule extends Rule {
    private static final String CLOSE_BY_HAND = "POST /admin/approvals/{tossOrderId}/close";
    private static final Duration TWO_CLOCKS = World.MAX_SKEW.multipliedBy(2);

    /** By order: when its first account was confirmed. */
    private final Map<String, Instant> issuedAt = new HashMap<>();

    /** The orders whose buyer was asked to deposit. */
    private final Set<String> asked = new HashSet<>();

    DepositRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        boolean byHand = by.serves(CLOSE_BY_HAND).isPresent();
        for (Change change : changes) {
            StoredRow row = change.after();
            if (row.is("payment") && row.has("approval", "account")) {
                issuedAt.putIfAbsent(row.subject(), Instant.parse(row.text("approval", "entry", "since")));
                if (!row.has("approval", "account", "deposit") && issuedNow(change) && asked.add(row.subject())) {
                    checkBound(row);
                }
            }
            if (change.enters("payment", "APPROVED")
                    && !byHand
                    && !evidence.settings().depositWindow().isZero()) {
                accountOf(row)
                        .ifPresent(payment -> require(hasStood(payment), Check.DEPOSIT_HAS_STOOD, payment::orderId));
            } else if (change.inserts("failed-attempt") && row.has("approval", "account") && !byHand) {
                require(!isOpen(row), Check.ACCOUNT_ENDS_FIRST, () -> row + " with " + row.text("code"));
            } else if (change.enters("order", "CANCELLED")
                    && row.optional("cancellation", "reason").asText("").equals("EXPIRED")) {
                Instant issued = issuedAt.get(row.subject());
                require(
                        issued == null || !evidence.now().plus(TWO_CLOCKS).isBefore(deadlineFrom(issued)),
                        Check.KEPT_UNTIL_THE_DEADLINE,
                        () -> row + " got its account at " + issued);
            }
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (exchange.route().endsWith("/payments/confirm") && exchange.status() == 202) {
            Instant shown =
                    Instant.parse(exchange.reply().at("/virtualAccount/dueAt").asText());
            require(
                    evidence.atToss(exchange.request().required("paymentKey").asText())
                                    .map(SimulatedPayment::account)
                                    .filter(account -> !shown.isAfter(account.dueAt()))
                                    .isPresent()
                            && !shown.isAfter(deadlineFrom(evidence.now()).plus(TWO_CLOCKS)),
                    Check.DUE_DATE_SHOWN,
                    () -> exchange.text("orderId") + " is due at " + shown);
        }
    }

    @Override
    void settled(StoredRow order) {
        if (order.status().equals("CANCELLED")) {
            Stream.of("payment", "failed-attempt")
                    .flatMap(type -> rows().about(order.subject(), type).stream())
                    .filter(row -> row.has("approval", "account"))
                    .forEach(row -> require(!isOpen(row), Check.NO_ACCOUNT_LEFT_OPEN, row::toString));
        }
    }

    private static boolean issuedNow(Change change) {
        StoredRow before = change.before();
        return before == null || !before.has("approval", "account");
    }

    private void checkBound(StoredRow payment) {
        long unpaid = rows().all("payment").stream()
                .filter(other -> asked.contains(other.subject())
                        && List.of("PENDING", "APPROVING").contains(other.status())
                        && other.at("terms", "buyerId").equals(payment.at("terms", "buyerId")))
                .count();
        require(
                unpaid <= evidence.settings().maxUnpaidAccounts(),
                Check.FEW_UNPAID_ACCOUNTS,
                () -> payment.text("terms", "buyerId") + " has " + unpaid);
    }

    /** A reversal may overtake the answer that shows its deposit, so one that is gone counts for as long as it stood. */
    private boolean hasStood(SimulatedPayment payment) {
        Stream<Duration> standing =
                Stream.ofNullable(payment.charge()).map(deposit -> Duration.between(deposit.at(), evidence.now()));
        Stream<Duration> gone = payment.reversals().stream().map(DepositRule::timeStood);
        return Stream.concat(standing, gone)
                .anyMatch(stood ->
                        stood.plus(TWO_CLOCKS).compareTo(evidence.settings().depositHold()) >= 0);
    }

    private static Duration timeStood(SimulatedAccount.Reversal reversal) {
        return Duration.between(reversal.deposit().at(), reversal.at());
    }

    private boolean isOpen(StoredRow row) {
        return accountOf(row)
                .filter(payment -> payment.takesDeposit(evidence.now()))
                .isPresent();
    }

    private Optional<SimulatedPayment> accountOf(StoredRow row) {
        return evidence.atToss(row.optional("approval", "charge", "paymentKey").asText(""))
                .filter(payment -> payment.account() != null && payment.isInWon());
    }

    private Instant deadlineFrom(Instant issued) {
        return issued.plus(evidence.settings().depositWindow());
    }
}
