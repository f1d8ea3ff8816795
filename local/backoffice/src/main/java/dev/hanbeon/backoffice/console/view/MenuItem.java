package dev.hanbeon.backoffice.console.view;

/** The console's navigation, in order. */
public enum MenuItem {
    OVERVIEW("/console"),
    ORDERS("/console/orders"),
    TO_SHIP("/console/to-ship"),
    MONEY("/console/money"),
    MONTH("/console/month"),
    LEDGERS("/console/ledgers/refunds"),
    DEAD_LETTERS("/console/dead-letters"),
    WEBHOOKS("/console/webhooks"),
    COMPARISONS("/console/comparisons"),
    PRODUCTS("/console/products"),
    COUPONS("/console/coupons"),
    WALLETS("/console/wallets"),
    /** For a page that belongs under none of the others. */
    NONE("");

    private final String href;

    MenuItem(String href) {
        this.href = href;
    }

    public String href() {
        return href;
    }

    public String titleKey() {
        return "section." + name();
    }
}
