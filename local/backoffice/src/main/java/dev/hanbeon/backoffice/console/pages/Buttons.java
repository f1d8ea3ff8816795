package dev.hanbeon.backoffice.console.pages;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.backoffice.facts.Whereabouts;
import dev.hanbeon.contracts.api.ops.DeadLetterView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.DifferenceView;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.RecheckView;
import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.contracts.api.wallet.PurchaseLedger;
import dev.hanbeon.contracts.api.wallet.PurchaseStatus;
import dev.hanbeon.contracts.api.wallet.PurchaseView;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What can be done to a row in the state that it is in. The API still has the last word. */
public final class Buttons {
    static final Set<PurchaseLedger> STUCK_PURCHASES =
            Set.of(PurchaseLedger.STALLED, PurchaseLedger.OWNERLESS, PurchaseLedger.UNKNOWN_PRODUCT);

    private Buttons() {}

    public static List<Link> refund(Visit visit, RefundView refund) {
        List<String> actions = switch (refund.status()) {
            case FAILED ->
                refund.withdrawable()
                        ? List.of("retry-refund", "paid-another-way", "withdraw-refund")
                        : List.of("retry-refund", "paid-another-way");
            case UNRESOLVED, IN_TRANSIT -> List.of("look-up-refund", "close-refund");
            case NEEDS_ACCOUNT -> List.of("refund-account", "close-refund");
            case REQUESTED -> areRefundsHeld(visit) ? List.of("close-refund") : List.of();
            default -> List.of();
        };
        return links(visit, actions, "order={}&refund={}", refund.orderId(), refund.refundId());
    }

    /** After a restore, an operator may stop a refund that was paid by hand in the lost time. A page asks only once. */
    private static boolean areRefundsHeld(Visit visit) {
        return Boolean.TRUE.equals(visit.context()
                .attributeOrCompute(
                        "refundsHeld",
                        unused -> visit.admin().payments().pause().refundsHeld() != null));
    }

    public static List<Link> approval(Visit visit, ApprovalView approval) {
        List<String> actions = OrderFacts.merelyWaits(approval)
                ? List.of("look-up-approval")
                : List.of("look-up-approval", "close-approval");
        return approval.status() == LedgerStatus.UNRESOLVED
                ? links(visit, actions, "attempt={}", approval.tossOrderId())
                : List.of();
    }

    static List<Link> recheck(Visit visit, RecheckView recheck) {
        List<Link> buttons = new ArrayList<>();
        if (recheck.disputed()
                && recheck.notAtToss() != null
                && recheck.notAtToss().kind() == RecheckView.Kind.CHARGE) {
            buttons.add(visit.action("cancel", "order={}", recheck.orderId()));
        }
        if (recheck.status() != RecheckView.Status.DONE) {
            buttons.add(dismissal(visit, recheck));
        }
        return buttons;
    }

    static Link dismissal(Visit visit, RecheckView recheck) {
        return visit.action("dismiss-recheck", "attempt={}", recheck.tossOrderId());
    }

    public static List<Link> deadLetter(Visit visit, DeadLetterView letter) {
        List<String> actions = switch (letter.status()) {
            case OPEN, SCHEDULED -> List.of("replay", "discard");
            case DISCARDED -> List.of("replay");
            default -> List.of();
        };
        return links(visit, actions, "id={}", letter.id());
    }

    public static List<Link> difference(Visit visit, DifferenceView difference) {
        List<String> actions = difference.status() == DifferenceView.Status.OPEN ? List.of("acknowledge") : List.of();
        return links(visit, actions, "date={}&difference={}", difference.date(), difference.differenceId());
    }

    public static List<Link> order(Visit visit, AdminOrderView order) {
        List<String> actions = new ArrayList<>(
                switch (order.status()) {
                    case PENDING, AWAITING_PAYMENT -> List.of("cancel");
                    case PAID -> List.of("prepare", "refund", "cancel");
                    case PREPARING -> List.of("ship", "refund", "cancel");
                    case SHIPPED -> List.of("deliver", "ship", "refund");
                    case DELIVERED -> List.of("refund");
                    default -> List.<String>of();
                });
        if (List.of(OrderStatus.PENDING, OrderStatus.AWAITING_PAYMENT, OrderStatus.PAID)
                .contains(order.status())) {
            actions.add(actions.indexOf("cancel"), "recipient");
        }
        if (order.blockedBy() != null) {
            actions.removeAll(List.of("prepare", "ship"));
        } else if (actions.contains("refund") && Whereabouts.unshippedOf(order) > 1) {
            actions.add(1, "send-parcel");
        }
        long sold = order.items().stream().mapToLong(OrderItemView::quantity).sum();
        if (requireNonNullElse(order.refundableAmount(), 0L) == 0
                && requireNonNullElse(order.refundablePoints(), 0L) == 0
                && requireNonNullElse(order.returnedQuantity(), 0L) >= sold) {
            actions.remove("refund");
        }
        return links(visit, actions, "order={}", order.orderId());
    }

    public static List<Link> purchase(Visit visit, PurchaseView purchase) {
        PurchaseView.Handling handling = requireNonNull(purchase.handling());
        List<String> actions = new ArrayList<>();
        if (handling.reassignable()) {
            actions.add("reassign");
        } else if (purchase.status() == PurchaseStatus.OWNERLESS) {
            actions.add("assign");
        }
        if (purchase.status() == PurchaseStatus.UNKNOWN_PRODUCT) {
            actions.add("set-points");
        }
        if (STUCK_PURCHASES.contains(handling.ledger())) {
            actions.add("dismiss-purchase");
        }
        String productId = requireNonNullElse(purchase.productId(), "");
        return links(visit, actions, "purchase={}&product={}", purchase.purchaseId(), productId);
    }

    static List<Link> links(Visit visit, List<String> actions, String query, Object... values) {
        return actions.stream()
                .map(action -> visit.action(action, query, values))
                .toList();
    }
}
