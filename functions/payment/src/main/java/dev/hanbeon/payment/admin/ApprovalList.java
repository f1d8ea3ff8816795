package dev.hanbeon.payment.admin;

import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.payment.approval.ApprovalViews;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The approvals of some statuses, oldest first. */
final class ApprovalList {
    /** For each shard. A first claim lasts a second, or a lease and a sweep if its worker dies. */
    private static final int MAX_TIMERS = 250;

    /** An approval cannot be withdrawn. */
    private enum Filter {
        REQUESTED,
        CLAIMED,
        UNRESOLVED,
        WAITING_FOR_DEPOSIT,
        SUCCEEDED,
        FAILED
    }

    private ApprovalList() {}

    /** Without a {@code status}: everything that is not settled. */
    static Page<ApprovalView> page(Ports ports, Request request) {
        List<String> lists = request.query("status", Filter.class)
                .map(status -> LedgerState.listsOf(status.name()))
                .orElse(LedgerState.OPEN_LISTS);
        Paging paging = Paging.of(request);
        if (lists.contains(LedgerState.Status.FAILED.name())) {
            Page<FailedAttempt> failed = paging.work(ports, FailedAttempt.TYPE, Approval.LEDGER, lists);
            return ports.transact(tx -> failed.map(attempt -> ApprovalViews.of(tx, attempt)));
        }
        Page<Payment> listed = paging.work(ports, Payment.TYPE, Approval.LEDGER, lists);
        Page<Payment> all =
                lists.contains(LedgerState.Status.CLAIMED.name()) ? withFirstClaims(ports, listed, paging) : listed;
        return ports.transact(tx -> all.map(payment -> ApprovalViews.of(tx, payment)));
    }

    /** They are on no work list, so they are found by their timers and put where that list would have them. */
    private static Page<Payment> withFirstClaims(Ports ports, Page<Payment> listed, Paging paging) {
        Map<String, Payment> byPlace = new TreeMap<>();
        firstClaims(ports)
                .filter(claim -> paging.next() == null || placeOf(claim).compareTo(paging.next()) >= 0)
                .filter(claim -> listed.next() == null || placeOf(claim).compareTo(listed.next()) < 0)
                .forEach(claim -> byPlace.put(placeOf(claim), claim));
        listed.items().forEach(payment -> byPlace.put(placeOf(payment), payment));
        Page<Payment> merged = Page.cut(List.copyOf(byPlace.values()), paging.limit(), ApprovalList::placeOf);
        return merged.next() == null ? new Page<>(merged.items(), listed.next()) : merged;
    }

    private static Stream<Payment> firstClaims(Ports ports) {
        Instant lastLeaseEnd = ports.now().plus(ports.settings().claimLease());
        List<Key> timed = Due.partitions(Approval.LEDGER).stream()
                .flatMap(shard ->
                        ports
                                .store()
                                .query(Index.DUE, Range.of(shard, MAX_TIMERS).upTo(lastLeaseEnd))
                                .items()
                                .stream())
                .map(IndexEntry::key)
                .distinct()
                .toList();
        return ports.store().getAll(timed).values().stream()
                .map(Payment.TYPE::decode)
                .filter(payment -> payment.status() == Payment.Status.APPROVING
                        && payment.confirmed().isFirstClaim());
    }

    private static String placeOf(Payment payment) {
        Work listed = payment.work();
        return (listed == null ? payment.confirmed().entry().work(Approval.LEDGER) : listed).sortOf(payment.key());
    }
}
