package dev.hanbeon.simulators.toss;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import org.jspecify.annotations.Nullable;

/** What the buyer pays with. */
public record Card(Kind kind, @Nullable String declineCode) {
    public enum Kind {
        GOOD,
        DECLINED,
        DECLINED_ONCE,
        VIRTUAL_ACCOUNT,
        FOREIGN_WALLET,
        /** Can only be cancelled whole. */
        GIFT_CERTIFICATE,
        /** A Korean wallet, which takes a tenth in points and the rest from a card. */
        EASY_PAY,
        /** Comes with a cash receipt, and can be cancelled for 180 days. */
        TRANSFER,
        /** A transfer that can only be cancelled whole until its buyer confirms the purchase. */
        ESCROW_TRANSFER,
        /** Can be cancelled until its month in Korea ends. */
        MOBILE_PHONE
    }

    public static final Card GOOD = new Card(Kind.GOOD, null);
    public static final Card VIRTUAL_ACCOUNT = new Card(Kind.VIRTUAL_ACCOUNT, null);
    public static final Card FOREIGN_WALLET = new Card(Kind.FOREIGN_WALLET, null);
    public static final Card GIFT_CERTIFICATE = new Card(Kind.GIFT_CERTIFICATE, null);
    public static final Card EASY_PAY = new Card(Kind.EASY_PAY, null);
    public static final Card TRANSFER = new Card(Kind.TRANSFER, null);
    public static final Card ESCROW_TRANSFER = new Card(Kind.ESCROW_TRANSFER, null);
    public static final Card MOBILE_PHONE = new Card(Kind.MOBILE_PHONE, null);

    public Card {
        if ((kind == Kind.DECLINED || kind == Kind.DECLINED_ONCE) != (declineCode != null)) {
            throw new IllegalArgumentException("A declineCode goes with a declined card, and with no other");
        }
    }

    public static Card declined(String code) {
        return new Card(Kind.DECLINED, code);
    }

    /** Passes on a second confirm, which only {@link Quirk#ABORTED_CAN_BE_CONFIRMED_AGAIN} allows. */
    public static Card declinedOnce(String code) {
        return new Card(Kind.DECLINED_ONCE, code);
    }

    /** Toss's word for the method. */
    public String methodName() {
        return switch (kind) {
            case GOOD, DECLINED, DECLINED_ONCE -> "카드";
            case VIRTUAL_ACCOUNT -> "가상계좌";
            case FOREIGN_WALLET -> "해외간편결제";
            case GIFT_CERTIFICATE -> "문화상품권";
            case EASY_PAY -> "간편결제";
            case TRANSFER, ESCROW_TRANSFER -> "계좌이체";
            case MOBILE_PHONE -> "휴대폰";
        };
    }

    public boolean earnsCashReceipt() {
        return paysByTransfer() || paysByDeposit();
    }

    public boolean paysByTransfer() {
        return kind == Kind.TRANSFER || kind == Kind.ESCROW_TRANSFER;
    }

    boolean startsWholeOnly(Quirks quirks) {
        return kind == Kind.GIFT_CERTIFICATE
                || kind == Kind.ESCROW_TRANSFER
                || (kind == Kind.MOBILE_PHONE && quirks.has(Quirk.PHONE_CANCELS_ONLY_WHOLE));
    }

    /** The first instant at which a charge can no longer be cancelled. */
    Instant cancelDeadline(Instant chargedAt, Quirks quirks) {
        return switch (kind) {
            case MOBILE_PHONE ->
                LocalDate.ofInstant(chargedAt, PaymentJson.KOREA)
                        .with(TemporalAdjusters.firstDayOfNextMonth())
                        .atStartOfDay()
                        .toInstant(PaymentJson.KOREA);
            case TRANSFER, ESCROW_TRANSFER -> chargedAt.plus(Duration.ofDays(180));
            default -> quirks.has(Quirk.CANCELS_END_AFTER_A_YEAR) ? chargedAt.plus(Duration.ofDays(365)) : Instant.MAX;
        };
    }

    boolean paysByDeposit() {
        return kind == Kind.VIRTUAL_ACCOUNT;
    }
}
