package dev.hanbeon.payment.gateway;

/** Where a buyer wants a deposit refunded. It is personal data. */
public record BankAccount(String bank, String number, String holderName) {
    /** Keeps the account out of a log, whichever record around it is printed. */
    @Override
    public String toString() {
        return "an account at bank " + bank;
    }
}
