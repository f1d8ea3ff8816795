package dev.hanbeon.wallet.points;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Idempotency;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Says that an operator has undone a spend. Only one commit can insert it, so that happens once.
 *
 * @param entry the sequence of the return
 */
public record SpendReversal(String lotsId, long spend, long entry) implements Stored {
    public static final RowType<SpendReversal> TYPE = RowType.declare("spend-reversal", 1, SpendReversal.class);

    private static final Text SEQUENCE = Text.matching("[1-9]\\d{0,11}", "the `sequence` of an entry");

    public static Response reverse(Ports ports, Request request) {
        String businessKey = WalletRoutes.prefixOf(PointsEntry.Type.RETURN) + Idempotency.requireKey(request);
        Key key = PointsEntry.keyOf(request.buyerId(), Long.parseLong(request.path("sequence", SEQUENCE)));
        Audit by = request.body(body -> Audit.withReason(request, body, ports.now()));
        if (ports.rows()
                .get(PointsEntry.TYPE, key)
                .filter(entry -> entry.rewarded() == null)
                .isPresent()) {
            Wallets.catchUp(ports, Wallet.keyOf(request.buyerId()));
        }
        return Idempotency.once(ports, request, tx -> {
            PointsEntry spend = tx.get(PointsEntry.TYPE, key).orElseThrow(() -> Problem.notFound("entry"));
            requireReversible(spend);
            String lotsId = tx.get(Wallet.TYPE, Wallet.keyOf(spend.buyerId()))
                    .orElseThrow(Wallet::beingErased)
                    .progress()
                    .lotsId();
            tx.get(TYPE, keyOf(lotsId, spend.sequence())).ifPresent(earlier -> {
                throw new Problem(
                        ErrorCode.LEDGER_CONFLICT, "Entry " + earlier.entry + " has already undone this spend.");
            });
            // An erasure moves the entry, and the member's next wallet numbers its own from 1.
            tx.guard(key);
            PointsEntry entry = Wallets.giveBack(tx, spend, 0, -spend.points(), businessKey, by);
            tx.put(new SpendReversal(lotsId, spend.sequence(), entry.sequence()));
            return Response.json(201, entry.view(true, null));
        });
    }

    /** The sequence of each reversal among these entries of one member, by that of its spend. */
    static Map<Long, Long> among(Tx tx, String buyerId, List<PointsEntry> entries) {
        List<Long> spends = entries.stream()
                .filter(entry ->
                        entry.type() == PointsEntry.Type.SPEND && entry.source().orderId() == null)
                .map(PointsEntry::sequence)
                .toList();
        Optional<Wallet> wallet = spends.isEmpty() ? Optional.empty() : tx.get(Wallet.TYPE, Wallet.keyOf(buyerId));
        List<Key> keys = wallet.map(found -> found.progress().lotsId()).stream()
                .flatMap(lotsId -> spends.stream().map(spend -> keyOf(lotsId, spend)))
                .toList();
        return tx.getAll(TYPE, keys).values().stream()
                .collect(Collectors.toMap(SpendReversal::spend, SpendReversal::entry));
    }

    private static void requireReversible(PointsEntry entry) {
        if (entry.type() != PointsEntry.Type.SPEND) {
            throw new Problem(
                    ErrorCode.LEDGER_CONFLICT,
                    "Only a SPEND can be undone, and this entry's type is " + entry.type() + ".");
        }
        if (entry.source().orderId() != null) {
            throw new Problem(
                    ErrorCode.LEDGER_CONFLICT,
                    "These points are the order " + entry.source().orderId()
                            + "'s. Cancel or refund it to give them back.");
        }
        if (entry.rewarded() == null) {
            throw Wallets.lotsAreBehind();
        }
    }

    private static Key keyOf(String lotsId, long spend) {
        return new Key("reversals#" + lotsId, Long.toString(spend));
    }

    @Override
    public Key key() {
        return keyOf(lotsId, spend);
    }
}
