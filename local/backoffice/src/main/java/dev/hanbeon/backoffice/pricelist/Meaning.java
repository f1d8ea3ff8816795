package dev.hanbeon.backoffice.pricelist;

/** What the units in a file are. */
public enum Meaning {
    /** They have arrived, and are added to those on sale. */
    DELIVERY,
    /** They were counted, and replace those on sale. */
    AVAILABLE,
    /** They were counted on the shelves, where those of orders that have not shipped are too. */
    ON_HAND,
    /** Nobody has said, so the file is taken only where both readings agree. */
    UNSTATED;

    public boolean isCount() {
        return this == AVAILABLE || this == ON_HAND;
    }
}
