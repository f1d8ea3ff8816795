package dev.hanbeon.wallet.points;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Idempotency;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.wallet.setup.Setup;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Balances, their entries, and the points that the shop gives and takes. */
public final class WalletRoutes {
    private record Change(long points, @Nullable String app, Audit audit) {}

    private WalletRoutes() {}

    /** The first look makes the wallet, because a webhook must be able to find the token that it gives out. */
    public static Response show(Ports ports, Request request) {
        String buyerId = request.buyerId();
        return Response.ok(ports.transact(tx -> Wallet.open(tx, ports.ids(), buyerId)));
    }

    /** With {@code buyerId}, it tells whether that member has a wallet, and makes none. */
    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        if (request.filtersOnlyBy("buyerId")) {
            Optional<Wallet> wallet = ports.rows().get(Wallet.TYPE, Wallet.keyOf(request.buyerId()));
            return Paging.reply(new Page<>(wallet.stream().toList(), null));
        }
        List<String> standings = request.query("status", Wallet.Standing.class)
                .map(Stream::of)
                .orElseGet(() -> Stream.of(Wallet.Standing.values()))
                .map(Enum::name)
                .toList();
        return Paging.reply(ports.rows().work(Wallet.TYPE, Wallet.WORK_KIND, standings, paging.limit(), paging.next()));
    }

    public static Response entries(Ports ports, Request request) {
        Range range = Paging.of(request).newestFirst(PointsEntry.partitionOf(request.buyerId()));
        return Paging.reply(ports.rows().query(PointsEntry.TYPE, range).map(entry -> view(entry, request)));
    }

    public static Response grant(Ports ports, Request request) {
        return move(ports, request, PointsEntry.Type.GRANT);
    }

    public static Response spend(Ports ports, Request request) {
        return move(ports, request, PointsEntry.Type.SPEND);
    }

    private static Response move(Ports ports, Request request, PointsEntry.Type type) {
        String key = "admin:" + type.name().toLowerCase(Locale.ROOT) + ":" + Idempotency.requireKey(request);
        String buyerId = request.buyerId();
        Change change = request.body(body -> new Change(
                body.integer("points", 1, WalletProduct.MAX_POINTS),
                body.optionalText("app", Setup.APP_NAME),
                Audit.withReason(request, body, ports.now())));
        boolean spends = type == PointsEntry.Type.SPEND;
        PointsEntry.Source source = new PointsEntry.Source(
                spends ? null : PointsEntry.Kind.REWARDED, change.app(), null, null, null, null, null, change.audit());
        return Idempotency.once(ports, request, tx -> {
            Wallet wallet = Wallet.open(tx, ports.ids(), buyerId);
            if (spends && wallet.balance() < change.points()) {
                throw Problem.about(
                                ErrorCode.INSUFFICIENT_POINTS,
                                "points",
                                "is more than the balance of " + wallet.balance())
                        .with("balance", wallet.balance());
            }
            return Response.json(
                    201,
                    view(wallet.post(tx, type, spends ? -change.points() : change.points(), key, source), request));
        });
    }

    /** Flat, and without the shop's own notes for a member. */
    private static ObjectNode view(PointsEntry entry, Request request) {
        ObjectNode view = (ObjectNode) Json.tree(Json.write(entry));
        view.setAll((ObjectNode) view.remove("source"));
        return request.isAdmin() ? view : view.remove(List.of("audit", "businessKey"));
    }
}
