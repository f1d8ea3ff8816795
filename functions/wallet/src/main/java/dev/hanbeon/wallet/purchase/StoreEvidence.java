package dev.hanbeon.wallet.purchase;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.wallet.provider.StoreAnswer;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.Platform;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the store has told us of a purchase so far.
 *
 * @param revision rises with each answer and hint, so that a lookup can tell that it was overtaken
 * @param lastHint the revision that the latest hint made
 * @param vouched the store signed or announced it, so "not found" only means "not yet"
 * @param voided Google has refunded all of it
 * @param consumed the store needs nothing more from us
 * @param parts Google's listed partial refunds, which count even when it no longer answers for the token
 */
public record StoreEvidence(
        long revision,
        long lastHint,
        boolean vouched,
        boolean voided,
        boolean consumed,
        List<Hint.Part> parts,
        @Nullable PurchaseFacts facts) {
    static final StoreEvidence NONE = new StoreEvidence(0, 0, false, false, false, List.of(), null);

    StoreEvidence hinted(Hint hint) {
        List<Hint.Part> listed = Stream.concat(parts.stream(), Stream.ofNullable(hint.part()))
                .distinct()
                .toList();
        return new StoreEvidence(
                revision + 1, revision + 1, true, voided || hint.kind() == Hint.Kind.VOIDED, consumed, listed, facts);
    }

    /** The most that any of the store's words shows. It needs an answer first. */
    PurchaseFacts.Share refunded() {
        if (voided) {
            return PurchaseFacts.Share.ALL;
        }
        PurchaseFacts.Share answered = requireNonNull(facts).refunded();
        long listed = parts.stream().mapToLong(Hint.Part::units).sum();
        return new PurchaseFacts.Share(Math.max(answered.parts(), listed), answered.outOf());
    }

    StoreEvidence withVouched() {
        return new StoreEvidence(revision, lastHint, true, voided, consumed, parts, facts);
    }

    StoreEvidence withConsumed() {
        return new StoreEvidence(revision, lastHint, vouched, voided, true, parts, facts);
    }

    /** Google never reverses a refund, so there an answer that shows less refunded is an old one. */
    StoreEvidence answered(Platform platform, StoreAnswer.Found found) {
        PurchaseFacts kept = platform == Platform.GOOGLE
                        && facts != null
                        && facts.refunded().parts() > found.facts().refunded().parts()
                ? facts
                : found.facts();
        return new StoreEvidence(revision + 1, lastHint, true, voided, consumed || found.consumed(), parts, kept);
    }
}
