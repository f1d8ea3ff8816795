package dev.hanbeon.payment.refund.desk;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.payment.account.RefundAccount;
import dev.hanbeon.payment.gateway.BankAccount;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.payment.refund.RefundWaits;
import dev.hanbeon.payment.refund.Transfers;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.text.Normalizer;
import java.util.Objects;

/** A buyer, or the shop for them, gives the account to which a deposit is refunded. No reply or refusal quotes it. */
public final class RefundAccountRoute {
    /** Toss checks each account against its holder's name, so an order must not serve to try out other people's. */
    private static final int MAX_FROM_BUYER = 10;

    private static final Text BANK = Text.matching("[0-9]{2,3}|S[0-9A-Z]", "Toss's code for the bank, such as 88");
    private static final Text NUMBER = Text.matching(
                    "[0-9]{6,20}", "6 to 20 digits, with or without hyphens and spaces")
            .spelled(typed -> Normalizer.normalize(typed, Normalizer.Form.NFKC).replaceAll("[\\p{Pd}\\p{Cf} ]", ""));
    private static final Text HOLDER =
            Text.line(60).spelled(typed -> Text.composed(typed).strip());

    private RefundAccountRoute() {}

    public static Response put(Ports ports, Request request) {
        String orderId = request.orderId();
        BankAccount given = request.body(body -> new BankAccount(
                body.text("bank", BANK), body.text("accountNumber", NUMBER), body.text("holderName", HOLDER)));
        return Response.ok(ports.transact(tx -> {
            Payment payment = Payment.find(tx, orderId)
                    .filter(found -> found.terms() != null
                            && request.maySee(found.terms().buyerId()))
                    .orElseThrow(() -> Problem.notFound("payment"));
            RefundAccount onFile = RefundAccount.of(tx, orderId);
            if (!given.equals(onFile.account())) {
                if (!hasUseForOne(ports, tx, payment)) {
                    throw new Problem(
                            ErrorCode.REFUND_ACCOUNT_NOT_NEEDED,
                            "Only a deposit to a virtual account is refunded to a bank account, and this order has none left to refund.");
                }
                if (!request.isAdmin() && onFile.givenByBuyer() >= MAX_FROM_BUYER) {
                    throw new Problem(
                            ErrorCode.TOO_MANY_REFUND_ACCOUNTS,
                            "A buyer can give " + MAX_FROM_BUYER
                                    + " accounts for one order. The shop can enter another.");
                }
                new RefundWaits(new RefundLedger(tx, orderId)).give(given, !request.isAdmin());
                String tossOrderId = payment.confirmed().charge().tossOrderId(orderId);
                AdminAction.recordTwin(tx, request, orderId, AdminAction.Kind.GIVE_REFUND_ACCOUNT, tossOrderId);
            }
            return Objects.requireNonNull(RefundAccount.of(tx, orderId).view());
        }));
    }

    private static boolean hasUseForOne(Ports ports, Tx tx, Payment payment) {
        Approval latest = payment.approval();
        boolean byDeposit = latest != null
                && latest.entry().status() != LedgerState.Status.FAILED
                && Transfers.find(tx, payment.orderId(), latest.charge().attempt())
                        .isPresent();
        return (byDeposit && RefundAccount.mayYetBeRefunded(payment))
                || Refund.allOf(ports.rows(), payment.orderId()).stream()
                        .anyMatch(refund ->
                                !refund.hasEnded() && Transfers.find(tx, refund).isPresent());
    }
}
