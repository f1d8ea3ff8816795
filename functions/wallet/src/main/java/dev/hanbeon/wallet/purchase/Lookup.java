package dev.hanbeon.wallet.purchase;

import dev.hanbeon.wallet.provider.PurchaseRef;
import dev.hanbeon.wallet.provider.StoreAnswer;

/**
 * One question to a store, with its answer.
 *
 * @param revision the row's, read before the question was sent
 * @param vouched the store signed or announced the purchase
 */
record Lookup(String id, PurchaseRef ref, long revision, boolean vouched, boolean grantsSandbox, StoreAnswer answer) {}
