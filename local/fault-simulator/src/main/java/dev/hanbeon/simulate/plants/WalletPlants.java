package dev.hanbeon.simulate.plants;

import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.wallet.purchase.Purchase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Defects of the points wallet. */
final class WalletPlants {

    private WalletPlants() {}

    /** The first guard is off: the key says who brought the news. */
    static void keyFromTheCaller(World world) {
        Graft.ports(world, "wallet/buyer-api", ports -> Graft.purchasesApart(ports, key -> "~app"));
        Graft.ports(world, "wallet/sweep", ports -> Graft.purchasesApart(ports, key -> ""));
    }

    /** The second guard is off: a handler goes on from the row as it was before the store was asked. */
    static void purchaseCheckedThenWritten(World world) {
        Graft.stores(world, "wallet/(buyer-api|webhooks)", ports -> new ForwardingStore(ports.store()) {
            private final Map<Key, Optional<Row>> checked = new HashMap<>();

            @Override
            public Optional<Row> get(Key key) {
                return key.sk().equals(Purchase.KIND) ? checked.computeIfAbsent(key, super::get) : super.get(key);
            }

            @Override
            public CommitResult commit(List<Write> writes) {
                return super.commit(writes.stream()
                        .map(write ->
                                checked.containsKey(write.key()) ? Graft.unconditional(write, ports.store()) : write)
                        .toList());
            }
        });
    }

    /** The third guard is off. Two entries cannot take one sequence number, which masks it, so the second gets a key of its own. */
    static void balanceWithoutVersion(World world) {
        Graft.commits(
                world,
                "wallet/.*",
                (ports, writes) ->
                        writes.stream().map(write -> unguarded(write, ports)).toList());
    }

    private static Write unguarded(Write write, Ports ports) {
        Key key = write.key();
        if (write instanceof Write.Put
                && key.pk().startsWith("entries#")
                && ports.store().get(key).isPresent()) {
            return Graft.moved(
                    write, new Key(key.pk(), key.sk() + "#" + ports.ids().next()), Write.ABSENT);
        }
        // The insert of a new wallet stays conditional, or its account token could change.
        return key.pk().startsWith("wallet#") && write.expectedVersion() != Write.ABSENT
                ? Graft.unconditional(write, ports.store())
                : write;
    }

    /** The fourth guard is off: a member does not meet the row of a purchase that is another's. */
    static void keyPerMember(World world) {
        Graft.ports(world, "wallet/sweep", ports -> Graft.purchasesApart(ports, key -> ""));
    }

    static Service keyPerMemberOnRoute(Service service) {
        return Graft.route(
                service,
                "POST /v1/wallet/charges",
                (ports, request) -> Graft.purchasesApart(
                        ports,
                        key -> ports.rows()
                                .get(Purchase.TYPE, key)
                                .map(Purchase::buyerId)
                                .filter(owner -> !owner.equals(request.principal()))
                                .map(owner -> "~" + request.principal())
                                .orElse("")));
    }

    /** The purchase row forgets what it has taken back. */
    static void refundTakenAgain(World world) {
        Graft.reads(world, "wallet/.*", Purchase.TYPE, (ports, row) -> {
            Purchase.Grant grant = row.grant();
            return grant == null
                    ? row
                    : row.withGrant(new Purchase.Grant(grant.points(), 0, grant.corrections(), grant.by()));
        });
    }

    /** Google's 200 is believed without a look at the purchase's state. */
    static void pendingIsPaid(World world) {
        Graft.ports(
                world,
                "wallet/.*",
                ports -> ports.withTransport(call -> ports.transport()
                        .exchange(call)
                        .map(reply -> new Transport.Reply(
                                reply.status(), reply.body().replace("\"PENDING\"", "\"PURCHASED\"")))));
    }

    /** The sweeps read the stores' histories and report that they are up to date, so no gauge shows it. */
    static void recoveryRecordsNothing(World world) {
        Graft.commits(
                world,
                "wallet/recover-.*",
                (ports, writes) -> Graft.written(writes, Purchase.TYPE).isPresent() ? List.of() : writes);
    }
}
