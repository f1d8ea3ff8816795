package dev.hanbeon.wallet.purchase;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.StoreAnswer;
import io.soabase.recordbuilder.core.RecordBuilder;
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
@RecordBuilder
public record StoreEvidence(
        long revision,
        long lastHint,
        boolean vouched,
        boolean voided,
        boolean consumed,
        List<Hint.Part> parts,
        @Nullable PurchaseFacts facts)
        implements StoreEvidenceBuilder.With {
    static final StoreEvidence NONE = new StoreEvidence(0, 0, false, false, false, List.of(), null);

    StoreEvidence hinted(Hint hint) {
        List<Hint.Part> listed = Stream.concat(parts.stream(), Stream.ofNullable(hint.part()))
                .distinct()
                .toList();
        return with(next -> next.revision(revision + 1)
                .lastHint(revision + 1)
                .vouched(true)
                .voided(voided || hint.kind() == Hint.Kind.VOIDED)
                .parts(listed));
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

    /** If another answer was recorded during this lookup, either may be the older, so the recorded one stays. */
    StoreEvidence after(Lookup lookup) {
        if (!(lookup.answer() instanceof StoreAnswer.Found found) || (facts != null && overtook(lookup))) {
            return withVouched(vouched || lookup.vouched());
        }
        // Google never reverses a refund, so there an answer that shows less refunded is an old one.
        boolean stale = lookup.ref().platform() == Platform.GOOGLE
                && facts != null
                && facts.refunded().parts() > found.facts().refunded().parts();
        return with(next -> next.revision(revision + 1)
                .vouched(true)
                .consumed(consumed || found.consumed())
                .facts(stale ? facts : found.facts()));
    }

    /** Whether news was recorded while the lookup was under way. */
    boolean overtook(Lookup lookup) {
        return revision != lookup.revision();
    }

    /** Whether the store denies a purchase that it has never signed or announced. */
    boolean isDisprovedBy(Lookup lookup) {
        return lookup.answer() instanceof StoreAnswer.NotFound && !vouched && !lookup.vouched();
    }
}
