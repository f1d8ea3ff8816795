package dev.hanbeon.payment.gateway;

/** Whom a cash receipt is made out to. It is personal data, so it prints only masked. */
public record IdentityNumber(String digits) {
    public String masked() {
        return "****" + digits.substring(digits.length() - 4);
    }

    @Override
    public String toString() {
        return masked();
    }
}
