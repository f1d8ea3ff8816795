package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Holds a run to the promises, and reports each that breaks. It knows no fault, no plant and no service's code. */
public final class Judge {
    private static final List<Function<Rule.Bench, Rule>> RULES = List.of(
            PriceRule::new,
            CatalogRule::new,
            DropRule::new,
            RecipientRule::new,
            ErasureRule::new,
            ChargeRule::new,
            DisputeRule::new,
            DepositRule::new,
            LifecycleRule::new,
            ShippingRule::new,
            EventRule::new,
            PublishingRule::new,
            WebhookRule::new,
            RefundRule::new,
            RefundAccountRule::new,
            RefundRequestRule::new,
            PartialRefundRule::new,
            LedgerRule::new,
            MethodRule::new,
            CashReceiptRule::new,
            StockRule::new,
            RecountRule::new,
            AdjustmentRule::new,
            UpgradeRule::new,
            CouponRule::new,
            DoubtRule::new,
            FenceRule::new,
            WorkerRule::new,
            ResumeRule::new,
            BooksRule::new,
            SettlementRule::new,
            FinalityRule::new);

    private static final List<Function<Rule.Bench, Rule>> WALLET_RULES = List.of(
            BalanceRule::new,
            PurchaseRule::new,
            PointsBillRule::new,
            OrderPointsRule::new,
            LotRule::new,
            PointsMonthRule::new);

    private final Evidence evidence;
    private final Waivers waivers;
    private final List<Rule> rules;
    private final Consumer<Violation> verdict;

    public Judge(World world, boolean hasWallet, Consumer<Violation> verdict) {
        this.evidence = new Evidence(world);
        this.waivers = new Waivers(evidence);
        this.verdict = verdict;
        Rule.Bench bench = new Rule.Bench(evidence, waivers, verdict);
        this.rules = Stream.concat(RULES.stream(), hasWallet ? WALLET_RULES.stream() : Stream.empty())
                .map(rule -> rule.apply(bench))
                .toList();
        // These three take their notes before any rule asks for them.
        world.watch(evidence);
        world.watch(evidence.lots());
        world.watch(waivers);
        rules.forEach(world::watch);
    }

    /** The orders that are allowed to stand still unfinished, or to keep asking, until an operator acts. */
    public Set<String> waitingForOperator() {
        Set<String> orders = new TreeSet<>();
        evidence.handedOver().forEach(row -> orders.add(row.subject()));
        evidence.rows().all("refund").stream().filter(this::waitsOutside).forEach(row -> orders.add(row.subject()));
        CashReceiptRule.waitingForOperator(evidence.rows()).forEach(row -> orders.add(row.subject()));
        for (StoredRow failed : evidence.rows().all("failed-attempt")) {
            if (evidence.charges(failed.subject()).stream().anyMatch(waivers::isUnseenOrphan)) {
                orders.add(failed.subject());
            }
        }
        for (StoredRow order : evidence.rows().all("order")) {
            if (evidence.charges(order.subject()).stream().anyMatch(waivers::hasUnseenRefund)
                    || isDisputed(order.subject())) {
                orders.add(order.subject());
            }
        }
        return orders;
    }

    /** Names each order and each ledger row that waits for an operator. One order can have several such rows. */
    public Set<String> waits() {
        Set<String> waits = waitingForOperator();
        evidence.handedOver().forEach(row -> waits.add(row.toString()));
        return waits;
    }

    /** Whether an erasure is whole only after a sweep that no timer asks for, and that a run would leave out. */
    public boolean awaitsASweep() {
        return rules.stream().anyMatch(rule -> rule instanceof ErasureRule erasures && erasures.awaitsAnUpgrade());
    }

    /** A row that still has work for the system to do alone. */
    public Optional<StoredRow> unfinished() {
        Set<String> waiting = waitingForOperator();
        return evidence.rows().pending().stream()
                .filter(row -> !waiting.contains(row.subject())
                        || row.is("dispute")
                        || row.is("wait-notice")
                        || willDispute(row))
                // An account that a refund may yet need is kept for weeks, which a rule of its own bounds.
                .filter(row -> !row.is("refund-account"))
                // It waits days for the tax office, which no run does.
                .filter(row -> !row.is("cash-receipt-day"))
                .filter(row -> !row.is("erasure") || !ErasureRule.restsOnAnOrder(row, evidence.rows(), waiting))
                .filter(row -> !LotBooks.onlyAwaitsExpiry(row, evidence.now()))
                .findFirst();
    }

    public void neverCameToRest() {
        verdict.accept(new Violation(
                Check.COMES_TO_REST,
                unfinished().map(row -> row + " is still due").orElse("messages are still on their way")));
    }

    public void atRest() {
        Set<String> waiting = waitingForOperator();
        for (StoredRow order : evidence.rows().all("order")) {
            if (!waiting.contains(order.subject())) {
                rules.forEach(rule -> rule.settled(order));
            }
        }
        rules.forEach(Rule::atRest);
    }

    public void atEnd() {
        Set<String> waiting = waitingForOperator();
        if (!waiting.isEmpty()) {
            verdict.accept(new Violation(Check.OPERATOR_CAN_SETTLE, "still waiting: " + waiting));
        }
        rules.forEach(Rule::atEnd);
    }

    /** The buyer has given no account, the bank has not answered, or Toss's one word may be about another transfer. */
    private boolean waitsOutside(StoredRow refund) {
        return refund.status().equals("NEEDS_ACCOUNT")
                || (refund.status().equals("IN_TRANSIT")
                        && (evidence.sharesItsWord(refund)
                                || evidence.cancelsOfItsCharge(refund).stream()
                                        .anyMatch(cancel ->
                                                cancel.status() == SimulatedPayment.CancelStatus.IN_PROGRESS)));
    }

    /** A lookup is still to show that Toss lacks a charge, whatever else of that order waits for an operator. */
    private boolean willDispute(StoredRow row) {
        return row.is("recheck") && !row.isListedAs("CONTRADICTED") && waivers.isLackedByToss(row.subject());
    }

    /** Toss has denied its charge. An operator has yet to accept that, or to end a refund that Toss cannot make. */
    private boolean isDisputed(String orderId) {
        if (!waivers.isLackedByToss(orderId)) {
            return false;
        }
        return waivers.isWrittenOff(orderId)
                ? evidence.rows().about(orderId, "refund").stream().anyMatch(refund -> !Evidence.hasEnded(refund))
                : evidence.rows().about(orderId, "recheck").stream().anyMatch(row -> row.isListedAs("CONTRADICTED"));
    }
}
