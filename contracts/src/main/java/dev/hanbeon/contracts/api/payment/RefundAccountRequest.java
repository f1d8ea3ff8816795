package dev.hanbeon.contracts.api.payment;

/** @param bank Toss's code for it, such as {@code 88} */
public record RefundAccountRequest(String bank, String accountNumber, String holderName) {
    /** Keeps the account out of a log. */
    @Override
    public String toString() {
        return "an account at bank " + bank;
    }
}
