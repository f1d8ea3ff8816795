package dev.hanbeon.contracts.api.order;

/** Whether a product takes orders now, or the first reason why not. */
public enum SaleStatus {
    ON_SALE,
    OFF_SALE,
    NOT_STARTED,
    ENDED,
    /** Only of a drop. */
    SOLD_OUT,
    UNRECOGNIZED
}
