package dev.hanbeon.simulate.paths;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Counter;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.RunListener;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.Tables;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts the paths that few orders take. A path that no run reaches is one about which the simulator says nothing. */
public final class RarePaths implements RunListener {
    private record Path(String name, Predicate<Change> isTaken) {}

    private static final String LOST_CLAIM = "worker finds its claim lost";
    private static final String PAYOUT_OVERTAKEN = "payment by hand meets a console refund";

    private static final String FOREIGN_REST = "rest of a foreign charge paid by hand";
    private static final String BATCH_SPLIT = "batch of orders split at 100 writes";
    private static final String LOOKUP_SPLIT = "lookup split at 20 cancels";
    private static final String LATE_FOR_WITHDRAWN = "late cancel meets a withdrawn refund";
    private static final String LATE_FOR_PAID = "late cancel meets a refund paid by hand";

    /** Refusals that only a race or a mistake brings about. */
    private static final List<String> REFUSALS = List.of(
            "CHANGED_MEANWHILE",
            "NOT_ON_SALE",
            "PRICE_CHANGED",
            "MERCHANT_ORDER_EXISTS",
            "NOTHING_TO_SHIP",
            "CHARGE_DISPUTED");

    private static final List<Path> PATHS = List.of(
            new Path(
                    "approval left unresolved",
                    change -> change.after().is("payment") && change.entersList("UNRESOLVED")),
            new Path(
                    "approval taken over after its lease",
                    change -> change.after().is("payment") && isTakenOver(change)),
            new Path(
                    "order cancelled during its approval",
                    change -> change.after().is("payment")
                            && change.was("APPROVING")
                            && change.after().status().equals("APPROVING")
                            && change.after().has("ending")
                            && !requireNonNull(change.before()).has("ending")),
            new Path("last decline allowed", change -> change.enters("payment", "FAILED")),
            new Path(
                    "virtual account voided",
                    change -> change.inserts("failed-attempt")
                            && change.after().text("code").startsWith("VIRTUAL_ACCOUNT")),
            new Path(
                    "key of another order",
                    change -> change.inserts("failed-attempt")
                            && change.after().text("code").equals("KEY_OF_ANOTHER_ORDER")),
            new Path(
                    "orphan found",
                    change -> change.inserts("refund")
                            && change.after().text("origin").equals("ORPHAN")),
            new Path("refund left unresolved", change -> change.enters("refund", "UNRESOLVED")),
            new Path(
                    "refund taken over after its lease",
                    change -> change.after().is("refund") && isTakenOver(change)),
            new Path(
                    "refund key rotated",
                    change -> change.after().is("refund")
                            && change.raises("calls", "keyNumber")
                            && !change.was("FAILED")),
            new Path("refund failed", change -> change.enters("refund", "FAILED")),
            new Path(
                    "approval handed to an operator",
                    change -> change.after().is("payment") && change.entersList("NEEDS_OPERATOR")),
            new Path(
                    "refund handed to an operator",
                    change -> change.after().is("refund") && change.entersList("NEEDS_OPERATOR")),
            action("operator closes a row as succeeded", "CLOSE_AS_SUCCEEDED"),
            action("operator closes a row as failed", "CLOSE_AS_FAILED"),
            action("operator retries a refund", "RETRY_REFUND"),
            action("refund paid another way", "PAID_ANOTHER_WAY"),
            new Path(
                    "refund overtakes its charge",
                    change -> change.inserts("compensation")
                            && change.after().status().equals("RESOLVED")),
            new Path(
                    "charge meets no reservation",
                    change -> change.after().is("reservation")
                            && change.after().has("detection")
                            && (change.before() == null || !change.before().has("detection"))),
            new Path(
                    "cancellation overtakes the order",
                    change -> change.inserts("reservation")
                            && change.after().status().equals("RELEASED")),
            new Path(
                    "order expires before its stock is reserved",
                    change -> change.enters("order", "CANCELLED")
                            && change.was("PENDING")
                            && change.after().text("cancellation", "reason").equals("EXPIRED")),
            new Path(
                    "partial refund paid",
                    change -> change.enters("order-refund", "SUCCEEDED")
                            && change.after().has("request")),
            new Path(
                    "partial refund finds too little left",
                    change -> change.enters("refund", "FAILED")
                            && change.after()
                                    .optional("result", "failureCode")
                                    .asText("")
                                    .equals("EXCEEDS_BALANCE")),
            new Path(
                    "console refund recorded",
                    change -> change.inserts("refund")
                            && change.after().text("origin").equals("CONSOLE")),
            new Path(
                    "refund cancels its order",
                    change -> change.enters("order", "CANCELLED")
                            && change.after().text("cancellation", "reason").equals("REFUNDED")),
            action("refund withdrawn", "WITHDRAW_REFUND"),
            new Path(
                    "return worth nothing",
                    change -> change.inserts("order-refund")
                            && change.after().has("request")
                            && change.after().number("request", "share", "amount") == 0),
            new Path(
                    "Toss's unlisted cancels recorded",
                    change -> change.inserts("money")
                            && change.after()
                                    .optional("transactionKey")
                                    .asText("")
                                    .equals("unlisted")),
            new Path(
                    "charge in another currency",
                    change -> change.inserts("money") && change.after().has("currency")),
            new Path(
                    "charge with another tax-free amount",
                    change -> change.inserts("money") && change.after().has("orderTaxFreeAmount")),
            new Path("charge disputed", change -> change.inserts("dispute")),
            action("operator accepts a missing charge", "DISMISS_RECHECK"),
            new Path(
                    "stock counted",
                    change -> change.inserts("adjustment") && change.after().has("counted")),
            new Path("comparison finds a difference", change -> change.inserts("difference")),
            new Path("free order", change -> change.enters("order", "PAID") && change.was("PENDING")),
            new Path(
                    "two spellings of a SKU merged",
                    change -> change.inserts("adjustment")
                            && change.after().text("audit", "principal").equals("hanbeon:upgrade")),
            new Path(
                    "foreign charge vouched for as won",
                    change -> change.after().is("money")
                            && change.before() != null
                            && !change.before().has("currency")
                            && change.after().has("currency")),
            new Path(
                    "rest refunded after a part paid by hand",
                    change -> change.enters("payment", "REFUNDED")
                            && change.after().number("refunds", "paidAnotherWay") > 0
                            && !change.raises("refunds", "paidAnotherWay")),
            new Path("dead letter", change -> change.inserts("dead-letter")));

    public static final List<String> NAMES = Stream.of(
                    PATHS.stream().map(Path::name),
                    Stream.of(
                            LOST_CLAIM,
                            PAYOUT_OVERTAKEN,
                            FOREIGN_REST,
                            BATCH_SPLIT,
                            LOOKUP_SPLIT,
                            LATE_FOR_WITHDRAWN,
                            LATE_FOR_PAID),
                    REFUSALS.stream().map(code -> "answered " + code))
            .flatMap(Function.identity())
            .toList();

    private final Tables tables;
    private final Counter reached = new Counter();

    /** By invocation: the ledger row as it last claimed it. */
    private final Map<Integer, StoredRow> claims = new HashMap<>();

    /** The invocations that have reserved with more than half of a commit's writes. */
    private final Set<Integer> fullBatches = new HashSet<>();

    public RarePaths(World world) {
        this.tables = world.tables();
        world.watch(this);
    }

    public Counter reached() {
        return reached;
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        countSplits(by, changes);
        for (Change change : changes) {
            StoredRow row = change.after();
            if (row.is(Outbox.TYPE)) {
                continue;
            }
            for (Path path : PATHS) {
                if (path.isTaken().test(change)) {
                    reached.count(path.name());
                }
            }
            if (isClaimed(row)) {
                claims.put(by.number(), row);
            } else if (row.is("refund") || row.is("payment")) {
                claims.remove(by.number());
            } else if (row.is("recheck") && changes.size() == 1 && hasLost(claims.remove(by.number()))) {
                reached.count(LOST_CLAIM);
            }
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (REFUSALS.contains(exchange.code())) {
            reached.count("answered " + exchange.code());
        } else if (exchange.reply().has("refundedMeanwhile")) {
            reached.count(PAYOUT_OVERTAKEN);
        } else if (exchange.succeeded()
                && exchange.request().path("refundedMeanwhile").asLong(-1) == 0
                && exchange.reply().has("foreignAmount")) {
            reached.count(FOREIGN_REST);
        }
    }

    @Override
    public void moneyMoved(SimulatedPayment payment) {
        if (payment.cancels().isEmpty()) {
            return;
        }
        String reason = payment.cancels().get(payment.cancels().size() - 1).reason();
        String orderId = payment.orderId().substring(0, payment.orderId().lastIndexOf('_'));
        for (StoredRow action : tables.about(orderId, "admin-action")) {
            if (reason.contains(":" + action.text("subject") + "]")) {
                switch (action.text("kind")) {
                    case "WITHDRAW_REFUND" -> reached.count(LATE_FOR_WITHDRAWN);
                    case "PAID_ANOTHER_WAY" -> reached.count(LATE_FOR_PAID);
                    default -> {}
                }
            }
        }
    }

    private void countSplits(Invocation by, List<Change> changes) {
        if (changes.stream().anyMatch(change -> change.inserts("reservation"))
                && changes.size() > 50
                && !fullBatches.add(by.number())) {
            reached.count(BATCH_SPLIT);
        }
        if (changes.stream().filter(change -> change.inserts("money")).count() == 20) {
            reached.count(LOOKUP_SPLIT);
        }
    }

    private boolean hasLost(@Nullable StoredRow claim) {
        return claim != null
                && tables.about(claim.subject(), claim.row().type()).stream()
                        .anyMatch(now -> now.row().key().equals(claim.row().key())
                                && now.row().generation() > claim.row().generation());
    }

    /** A confirm's first claim is on no list, so the entry itself is read. */
    private static boolean isClaimed(StoredRow row) {
        return row.is("payment")
                ? row.optional("approval", "entry", "status").asText("").equals("CLAIMED")
                : row.isListedAs("CLAIMED");
    }

    private static boolean isTakenOver(Change change) {
        StoredRow before = change.before();
        return before != null
                && isClaimed(before)
                && isClaimed(change.after())
                && change.after().row().generation() > before.row().generation();
    }

    private static Path action(String name, String kind) {
        return new Path(
                name,
                change -> change.inserts("admin-action")
                        && change.after().text("kind").equals(kind));
    }
}
