package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** P9 across Order and Wallet: an order's points are taken once, and come back exactly as far as it is undone. */
final class OrderPointsRule extends Rule {
    private static final Set<String> SHOP_EVENTS = Set.of(
            "order.paid",
            "order.cancelled",
            "order.refunded",
            "order.shipped",
            "order.delivered",
            "order.refund.account.needed");

    /** What the wallet's entries have done for one order. */
    private static final class Account {
        final String buyerId;
        final Instant placedAt;

        @Nullable
        LotBook takenFrom;

        long taken;
        long returned;
        boolean paid;

        Account(String buyerId, Instant placedAt) {
            this.buyerId = buyerId;
            this.placedAt = placedAt;
        }
    }

    private final Map<String, Account> accounts = new HashMap<>();

    OrderPointsRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            StoredRow row = change.after();
            if (change.enters("order", "AWAITING_PAYMENT") || change.enters("order", "PAID")) {
                becamePayable(row);
            } else if (change.inserts("order")) {
                accountOf(row);
            } else if (evidence.lots().isNewEntry(change) && row.has("source", "orderId")) {
                posted(row, orderOf(row.text("source", "orderId")));
            } else if (change.enters("hold", "REFUSED")) {
                StoredRow order = orderOf(row.subject());
                Account account = accountOf(order);
                refused(account.buyerId, account.placedAt, Bills.pointsOf(order), Bills.digitalPointsOf(order));
            } else if (row.is("outbox") && SHOP_EVENTS.contains(row.text("type"))) {
                shown(row.at("data"));
            }
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (exchange.code().equals("INSUFFICIENT_POINTS")) {
            ApiRequest ask = exchange.ask();
            refused(
                    ask.parameter("buyerId"),
                    ask.at(),
                    ask.body().required("points").asLong(),
                    Long.MAX_VALUE);
        } else if (exchange.succeeded()
                && exchange.route().matches("\\w+ /\\w+/orders(/\\{orderId})?")
                && exchange.reply().has("orderId")) {
            shown(exchange.reply());
        }
    }

    @Override
    void settled(StoredRow order) {
        Account account = accountOf(order);
        long kept = account.taken - account.returned;
        long due = Bills.pointsOf(order) - owedBack(order);
        require(kept == due, Check.POINTS_COME_BACK, () -> order + " keeps " + kept + " points, not " + due);
        long shown = order.optional("points", "returned").asLong(0);
        require(
                shown == (account.paid ? account.returned : 0)
                        && !rows().status(order.subject(), "hold").equals("HELD"),
                Check.POINTS_END_IN_STEP,
                () -> order + " shows " + shown + " of " + account.returned + " points as back, with a hold that is "
                        + rows().status(order.subject(), "hold"));
    }

    @Override
    void atRest() {
        for (StoredRow wallet : rows().all("wallet")) {
            long held = Evidence.sum(
                    rows().all("hold").stream()
                            .filter(hold -> hold.status().equals("HELD")
                                    && hold.text("spend", "buyerId").equals(wallet.subject())),
                    "points");
            require(
                    wallet.optional("held").asLong(0) == held,
                    Check.HELD_POINTS_ADD_UP,
                    () -> wallet + " shows " + wallet.optional("held") + " as held, and unpaid orders have " + held);
        }
    }

    private void becamePayable(StoredRow order) {
        Account account = accountOf(order);
        account.paid |= order.status().equals("PAID");
        require(
                account.taken - account.returned == Bills.pointsOf(order),
                Check.PAYABLE_HOLDS_POINTS,
                () -> order + " holds " + (account.taken - account.returned) + " of its " + Bills.pointsOf(order)
                        + " points");
    }

    private void posted(StoredRow entry, StoredRow order) {
        Account account = accountOf(order);
        LotBook book = evidence.lots().of(entry.subject());
        long points = entry.number("points");
        if (points < 0) {
            require(
                    account.taken == 0
                            && -points == Bills.pointsOf(order)
                            && entry.subject().equals(account.buyerId),
                    Check.POINTS_TAKEN_ONCE,
                    () -> order + " takes " + -points + " from " + entry.subject() + ", after " + account.taken);
            long purchased = entry.number("rewarded") - points;
            require(
                    purchased <= Bills.digitalPointsOf(order),
                    Check.PURCHASED_BUY_DIGITAL,
                    () -> order + " takes " + purchased + " purchased points");
            account.taken -= points;
            account.takenFrom = book;
            return;
        }
        account.returned += points;
        require(
                book.equals(account.takenFrom) && account.returned <= owedBack(order),
                Check.ONLY_OWED_POINTS_RETURN,
                () -> entry.subject() + " has " + account.returned + " back from " + order + ", which owes "
                        + owedBack(order));
    }

    /** The wallet may have judged any balance since it was asked, by a clock that is ahead. */
    private void refused(String member, Instant askedAt, long points, long purchasedAtMost) {
        long least = evidence.lots()
                .of(member)
                .leastSpendable(askedAt, evidence.now().plus(World.MAX_SKEW), purchasedAtMost);
        require(
                least < points,
                Check.POINTS_REFUSED_TRULY,
                () -> member + " had " + least + ", and was refused " + points);
    }

    /** @param told an order as a reply or an event gives it */
    private void shown(JsonNode told) {
        StoredRow order = orderOf(told.required("orderId").asText());
        Account account = accountOf(order);
        long shownAsBack = account.paid && told.path("refundStatus").asText("").equals("DONE")
                ? Bills.pointsOf(order)
                : told.path("refundedPoints").asLong(0);
        require(
                told.path("pointsAmount").asLong(0) == Bills.pointsOf(order)
                        && told.path("refundPoints").asLong(0) == givenBackBy(told, order)
                        && shownAsBack <= account.returned,
                Check.POINTS_SHOWN,
                () -> order + " is shown as " + told);
    }

    /** A refund tells of its own points, and a cancellation of the spent ones that no refund gave back. */
    private long givenBackBy(JsonNode told, StoredRow order) {
        if (told.has("refundId")) {
            return pointsOf(
                    evidence.accepted(order.subject(), told.required("refundId").asText()));
        }
        return told.has("chargedAmount") && accountOf(order).paid
                ? Bills.pointsOf(order) - pointsOf(evidence.accepted(order.subject()))
                : 0;
    }

    private long owedBack(StoredRow order) {
        return order.status().equals("CANCELLED")
                ? Bills.pointsOf(order)
                : pointsOf(evidence.accepted(order.subject()));
    }

    private static long pointsOf(Stream<StoredRow> refunds) {
        return refunds.mapToLong(Evidence::pointsAsked).sum();
    }

    private StoredRow orderOf(String orderId) {
        return rows().one(orderId, "order").orElseThrow();
    }

    private Account accountOf(StoredRow order) {
        return accounts.computeIfAbsent(
                order.subject(), unused -> new Account(order.text("purchase", "buyerId"), evidence.now()));
    }
}
