package dev.hanbeon.simulate.judge;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that the judge has seen of one store purchase. */
final class Dealings {
    /** Each number of parts that has stood refunded at the store. */
    final Set<Integer> refundedParts = new HashSet<>(List.of(0));
    /** The members who have presented it under its own product, or been named by an operator, whatever the reply. */
    final Set<String> presenters = new HashSet<>();

    /** Whether one of them was told 201 or 202. */
    boolean promised;
    /** Whether a webhook about it was answered 200. */
    boolean announced;
    /** How many replies have called its grant new. */
    int firstReplies;

    /** Who was granted it. */
    @Nullable
    String owner;
    /** The members from whom an operator has moved it. A reply may have been decided before that. */
    final Set<String> formerOwners = new HashSet<>();

    /** The sum of its entries. */
    long points;
}
