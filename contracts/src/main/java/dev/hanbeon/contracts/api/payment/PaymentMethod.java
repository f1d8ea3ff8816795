package dev.hanbeon.contracts.api.payment;

/** What the buyer paid with. */
public enum PaymentMethod {
    CARD,
    EASY_PAY,
    TRANSFER,
    VIRTUAL_ACCOUNT,
    MOBILE_PHONE,
    GIFT_CERTIFICATE,
    OTHER,
    UNRECOGNIZED;

    /** The method that a {@code methodName} stands for, in Korean or English. Toss adds names without notice. */
    public static PaymentMethod named(String methodName) {
        return switch (methodName) {
            case "카드", "CARD" -> CARD;
            case "간편결제", "해외간편결제", "EASY_PAY", "FOREIGN_EASY_PAY" -> EASY_PAY;
            case "계좌이체", "TRANSFER" -> TRANSFER;
            case "가상계좌", "VIRTUAL_ACCOUNT" -> VIRTUAL_ACCOUNT;
            case "휴대폰", "MOBILE_PHONE" -> MOBILE_PHONE;
            default -> methodName.endsWith("상품권") || methodName.endsWith("GIFT_CERTIFICATE") ? GIFT_CERTIFICATE : OTHER;
        };
    }
}
