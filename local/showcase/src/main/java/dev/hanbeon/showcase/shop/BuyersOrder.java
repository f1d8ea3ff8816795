package dev.hanbeon.showcase.shop;

import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.OrderView;
import dev.hanbeon.contracts.api.order.ParcelView;
import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import dev.hanbeon.contracts.api.payment.PaymentView;
import dev.hanbeon.contracts.api.payment.RefundAccountView;
import dev.hanbeon.contracts.api.payment.VirtualAccountView;
import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.web.Words;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An order with its payment, which often knows more. Every page tells a buyer about an order from this one reading.
 *
 * @param payment absent until the order is payable
 */
public record BuyersOrder(OrderView order, @Nullable PaymentView payment, Instant readAt) {
    private static final Pattern MORE_LINES = Pattern.compile("(.*) 외 (\\d{1,2})건");

    /** A visitor's own order; another's is not found. */
    static BuyersOrder read(ShopVisit visit, String orderId) {
        try {
            return around(visit, visit.buyer().calls().findOrder(orderId).orElseThrow(Refused::notFound));
        } catch (ApiException e) {
            throw e.status() == 400 ? Refused.notFound() : e;
        }
    }

    static BuyersOrder around(ShopVisit visit, OrderView order) {
        return new BuyersOrder(
                order, visit.buyer().calls().findPayment(order.orderId()).orElse(null), visit.now());
    }

    /** Hanbeon names an order of several lines in Korean, for Toss's window. */
    public static String title(Words words, String orderName) {
        Matcher name = MORE_LINES.matcher(orderName);
        return name.matches() ? words.get("order.andMore", name.group(1), name.group(2)) : orderName;
    }

    public String title(Words words) {
        return title(words, order.orderName());
    }

    public String orderId() {
        return order.orderId();
    }

    public Standing standing() {
        Standing standing = Standing.of(order, payment == null ? PaymentStatus.PENDING : payment.status());
        VirtualAccountView account = virtualAccount();
        if (order.status() == OrderStatus.CANCELLED || account == null) {
            return standing;
        }
        if (standing != Standing.AWAITING_DEPOSIT) {
            return account.depositSeenAt() == null ? Standing.DEPOSIT_REVERSED : standing;
        }
        if (account.depositSeenAt() != null) {
            return Standing.DEPOSIT_SEEN;
        }
        return readAt.isBefore(account.dueAt()) ? standing : Standing.DEPOSIT_OVERDUE;
    }

    public @Nullable VirtualAccountView virtualAccount() {
        return payment == null ? null : payment.virtualAccount();
    }

    /** Also for the refund of a part, which leaves the order's standing as it was. */
    public boolean needsRefundAccount() {
        return order.refundStatus() == OrderView.RefundStatus.NEEDS_ACCOUNT;
    }

    public @Nullable RefundAccountView refundAccount() {
        return payment == null ? null : payment.refundAccount();
    }

    /** What the order's page says under its standing. */
    public String advice(Words words) {
        if (order.amount() == 0 && standing() == Standing.PAID) {
            return words.get(price().points() > 0 ? "order.paidInPoints" : "order.free");
        }
        if (order.amount() == 0 && standing() == Standing.PAYABLE) {
            return words.get("order.nothingToPay");
        }
        if (price().points() > 0
                && standing() == Standing.CANCELLED
                && order.cancelReason() != CancelReason.INSUFFICIENT_POINTS) {
            return words.get("order.pointsReleased");
        }
        String key = "standing." + standing() + ".more";
        boolean deposited = payment != null && payment.method() == PaymentMethod.VIRTUAL_ACCOUNT;
        return words.get(deposited && words.has(key + ".deposited") ? key + ".deposited" : key);
    }

    public Sum price() {
        return Sum.of(order.amount(), order.pointsAmount());
    }

    public Sum refunded() {
        long won = Math.max(order.refundedAmount(), payment == null ? 0 : payment.refundedAmount());
        return Sum.of(won, order.refundedPoints());
    }

    public boolean mayChangeRecipient() {
        return List.of(OrderStatus.PENDING, OrderStatus.AWAITING_PAYMENT, OrderStatus.PAID)
                .contains(order.status());
    }

    public List<ParcelView> parcels() {
        return Objects.requireNonNullElse(order.shipments(), List.of());
    }

    public String contentsOf(ParcelView parcel) {
        return parcel.items().stream()
                .map(units -> order.items().get(units.line()).name() + " × " + units.quantity())
                .collect(Collectors.joining(", "));
    }

    /** Empty until there is a charge. */
    public String paidWith(Words words) {
        if (payment == null || payment.method() == null) {
            return "";
        }
        String key = "method." + payment.method();
        String provider = payment.easyPayProvider();
        return words.get(words.has(key) ? key : "method.OTHER") + (provider == null ? "" : " (" + provider + ")");
    }

    public boolean isPaused() {
        return payment != null && payment.paused();
    }

    /** Why the latest confirmed attempt charged nothing. */
    public Optional<String> lastFailure() {
        return Optional.ofNullable(payment)
                .map(PaymentView::lastFailure)
                .map(failure -> failure.code() == PaymentView.Code.PAYMENT_DECLINED
                        ? failure.providerCode()
                        : failure.code().name());
    }

    /** Empty unless the order is cancelled. */
    public String whyCancelled(Words words) {
        CancelReason reason = order.cancelReason();
        if (reason == CancelReason.EXPIRED && lastFailure().isPresent()) {
            return words.get(
                    lastFailure().get().startsWith("VIRTUAL_ACCOUNT_")
                            ? "reason.NO_DEPOSIT"
                            : "reason.EXPIRED_AFTER_FAILURE");
        }
        List<String> shortSkus = order.shortSkus();
        if (shortSkus != null && !shortSkus.isEmpty()) {
            String names = order.items().stream()
                    .filter(item -> shortSkus.contains(item.sku()))
                    .map(OrderItemView::name)
                    .distinct()
                    .collect(Collectors.joining(", "));
            return words.get("reason.SHORT_OF", names);
        }
        return reason == null ? "" : words.get("reason." + reason);
    }
}
