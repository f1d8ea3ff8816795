package dev.hanbeon.order.pricelist;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.api.order.ProductRequest;
import dev.hanbeon.platform.http.Problem;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** When a product is sold, how many units to one buyer, and whether as a drop. */
public record SaleLimits(
        @Nullable Long maxPerBuyer,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        boolean drop) {
    static final SaleLimits NONE = new SaleLimits(null, null, null, false);

    /** A new price must not open a sale or lift its limit, so what a request leaves out stays. */
    SaleLimits editedBy(ProductRequest asked) {
        List<String> removed = requireNonNullElse(asked.remove(), List.of());
        Instant starts = edited("saleStartsAt", startsAt, asked.saleStartsAt(), removed);
        Instant ends = edited("saleEndsAt", endsAt, asked.saleEndsAt(), removed);
        if (starts != null && ends != null && !ends.isAfter(starts)) {
            throw asked.saleEndsAt() == null
                    ? Problem.invalid("saleStartsAt", "must be before saleEndsAt, which is " + ends)
                    : Problem.invalid("saleEndsAt", "must be after saleStartsAt, which is " + starts);
        }
        return new SaleLimits(
                edited("maxPerBuyer", maxPerBuyer, asked.maxPerBuyer(), removed),
                starts,
                ends,
                requireNonNullElse(asked.drop(), drop));
    }

    private static <T> @Nullable T edited(String field, @Nullable T old, @Nullable T given, List<String> removed) {
        if (!removed.contains(field)) {
            return given == null ? old : given;
        }
        if (given != null) {
            throw Problem.invalid(field, "cannot be both set and removed");
        }
        return null;
    }
}
