package dev.hanbeon.backoffice.console.view;

import static dev.hanbeon.client.ApiConnection.path;

/** The pages that are about one thing, by its id. */
public enum Address {
    ORDER("/console/orders/{}"),
    BUYER("/console/buyer?id={}"),
    ERASURE("/console/erasures/{}"),
    MONEY_OF_DAY("/console/money?date={}"),
    DEAD_LETTER("/console/dead-letters/{}"),
    WEBHOOK("/console/webhooks/{}"),
    COMPARISON("/console/comparisons/{}"),
    PRODUCT("/console/product?sku={}"),
    COUPON("/console/coupons?code={}"),
    MEMBER("/console/wallet?member={}"),
    LOTS_OF_MEMBER("/console/wallet/lots?member={}"),
    PURCHASES_OF_MEMBER("/console/wallet/purchases?member={}"),
    PURCHASE("/console/wallets/purchases/{}");

    private final String template;

    Address(String template) {
        this.template = template;
    }

    public String of(Object id) {
        return path(template, id);
    }
}
