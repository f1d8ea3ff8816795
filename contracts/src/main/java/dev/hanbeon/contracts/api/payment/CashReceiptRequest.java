package dev.hanbeon.contracts.api.payment;

/** @param identityNumber a mobile number, a cash receipt card's number, or a business registration number */
public record CashReceiptRequest(CashReceiptType type, String identityNumber) {
    /** Leaves out the number, so that it cannot reach a log. */
    @Override
    public String toString() {
        return "CashReceiptRequest[" + type + "]";
    }
}
