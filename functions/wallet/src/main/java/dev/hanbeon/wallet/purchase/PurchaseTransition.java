package dev.hanbeon.wallet.purchase;

import dev.hanbeon.wallet.points.Wallet.Posting;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A purchase's next state, and the points that commit with it. */
record PurchaseTransition(Purchase purchase, List<Posting> postings) {
    static PurchaseTransition to(Purchase purchase, Posting... postings) {
        return new PurchaseTransition(purchase, List.of(postings));
    }

    PurchaseTransition then(Function<Purchase, PurchaseTransition> step) {
        PurchaseTransition next = step.apply(purchase);
        return new PurchaseTransition(
                next.purchase,
                Stream.concat(postings.stream(), next.postings.stream()).toList());
    }

    PurchaseTransition map(UnaryOperator<Purchase> step) {
        return new PurchaseTransition(step.apply(purchase), postings);
    }
}
