package dev.hanbeon.wallet.points;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.wallet.PointsRequest;
import dev.hanbeon.contracts.api.wallet.PointsRequestBuilder;
import dev.hanbeon.contracts.api.wallet.WalletStanding;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Idempotency;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.wallet.lots.Lot;
import dev.hanbeon.wallet.points.Wallet.Posting;
import dev.hanbeon.wallet.setup.Setup;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Balances, their entries, and the points that the shop gives and takes. */
public final class WalletRoutes {

    private WalletRoutes() {}

    /** The first look makes the wallet, because a webhook must be able to find the token that it gives out. */
    public static Response show(Ports ports, Request request) {
        String buyerId = request.buyerId();
        Wallets.prepare(ports, buyerId);
        return Response.ok(ports.transact(tx -> Wallets.withoutLapsed(tx, Wallets.open(tx, ports.ids(), buyerId))
                .view(tx)));
    }

    /** With {@code buyerId}, it tells whether that member has a wallet, and makes none. */
    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        if (request.filtersOnlyBy("buyerId")) {
            Optional<Wallet> wallet = ports.rows().get(Wallet.TYPE, Wallet.keyOf(request.buyerId()));
            return Response.ok(new Page<>(
                    wallet.stream().map(found -> ports.rehearse(found::view)).toList(), null));
        }
        List<String> standings = request.query("status", WalletStanding.class)
                .map(Stream::of)
                .orElseGet(() -> Stream.of(WalletStanding.values()))
                .map(Enum::name)
                .toList();
        return Response.ok(
                paging.work(ports, Wallet.TYPE, Wallet.KIND, standings).map(wallet -> ports.rehearse(wallet::view)));
    }

    public static Response entries(Ports ports, Request request) {
        Range range = Paging.of(request).newestFirst(PointsEntry.partitionOf(request.buyerId()));
        Page<PointsEntry> page = ports.rows().query(PointsEntry.TYPE, range);
        Map<Long, Long> reversals = ports.rehearse(tx -> SpendReversal.among(tx, request.buyerId(), page.items()));
        return Response.ok(page.map(entry -> entry.view(request.isAdmin(), reversals.get(entry.sequence()))));
    }

    /** In the order in which they will be spent. */
    public static Response lots(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        Key key = Wallet.keyOf(request.buyerId());
        Wallets.catchUp(ports, key);
        Wallet wallet = ports.rows().get(Wallet.TYPE, key).orElse(null);
        if (wallet == null) {
            return Response.ok(new Page<>(List.of(), null));
        }
        if (wallet.lotsAreBehind()) {
            throw Wallets.lotsAreBehind();
        }
        Range range = paging.oldestFirst(Lot.partitionOf(wallet.progress().lotsId()));
        return Response.ok(ports.rows().query(Lot.TYPE, range).map(Lot::view));
    }

    public static Response grant(Ports ports, Request request) {
        return move(ports, request, PointsEntry.Type.GRANT);
    }

    public static Response spend(Ports ports, Request request) {
        return move(ports, request, PointsEntry.Type.SPEND);
    }

    private static Response move(Ports ports, Request request, PointsEntry.Type type) {
        String key = prefixOf(type) + Idempotency.requireKey(request);
        String buyerId = request.buyerId();
        boolean spends = type == PointsEntry.Type.SPEND;
        PointsRequest asked = request.body(body -> PointsRequestBuilder.builder()
                .points(body.integer("points", 1, WalletProduct.MAX_POINTS))
                .app(body.optionalText("app", Setup.APP_NAME))
                .expiresAt(spends ? null : body.optionalTime("expiresAt"))
                .actor(body.text("actor", Text.ACTOR))
                .reason(body.text("reason", Text.REASON))
                .build());
        Audit by = new Audit(request.principal(), asked.actor(), asked.reason(), ports.now());
        PointsEntry.Source source = PointsEntrySourceBuilder.builder()
                .kind(spends ? null : PointsEntry.Kind.REWARDED)
                .app(asked.app())
                .expiresAt(asked.expiresAt())
                .audit(by)
                .build();
        Posting posting = new Posting(buyerId, type, spends ? -asked.points() : asked.points(), key, source);
        Wallets.prepare(ports, buyerId);
        return Idempotency.once(ports, request, tx -> {
            if (spends) {
                requireBalance(Wallets.totalsNow(tx, buyerId).spendable(Long.MAX_VALUE), asked.points());
            } else if (asked.expiresAt() != null && !asked.expiresAt().isAfter(tx.now())) {
                // Checked only here, so that a late repeat still gets its first answer.
                throw Problem.invalid("expiresAt", "must be in the future");
            }
            return Response.json(201, Wallets.post(tx, ports.ids(), posting).view(request.isAdmin(), null));
        });
    }

    private static void requireBalance(long balance, long points) {
        if (balance < points) {
            throw Problem.about(ErrorCode.INSUFFICIENT_POINTS, "points", "is more than the balance of " + balance)
                    .with("balance", balance);
        }
    }

    /** Makes a repeat of the request behind an entry show that entry as it has become. */
    static void rewriteReply(Tx tx, PointsEntry before, PointsEntry after) {
        String prefix = prefixOf(before.type());
        Audit by = before.source().audit();
        if (by != null && before.businessKey().startsWith(prefix)) {
            // An earlier release let another role use the same key for another member.
            Idempotency.rewrite(tx, by.principal(), before.businessKey().substring(prefix.length()), body -> {
                JsonNode reply = Json.tree(body);
                boolean same = reply.path("buyerId").asText().equals(before.buyerId())
                        && reply.path("sequence").asLong() == before.sequence();
                return same ? Json.write(after.view(true, null)) : body;
            });
        }
    }

    /** The business key of a grant, a spend or its reversal is this and its {@code Idempotency-Key}. */
    static String prefixOf(PointsEntry.Type type) {
        return "admin:" + type.name().toLowerCase(Locale.ROOT) + ":";
    }
}
