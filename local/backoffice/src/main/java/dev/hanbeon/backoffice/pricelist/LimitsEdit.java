package dev.hanbeon.backoffice.pricelist;

import dev.hanbeon.backoffice.sheets.BadCell;
import dev.hanbeon.contracts.api.order.ProductRequest;
import dev.hanbeon.contracts.api.order.ProductRequestBuilder;
import dev.hanbeon.contracts.api.order.ProductView;
import dev.hanbeon.terminal.Format;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an operator says of a product's limit for each buyer, its sale window and its being a drop. Null changes nothing. */
public record LimitsEdit(
        @Nullable Stated<Long> maxPerBuyer,
        @Nullable Stated<Instant> startsAt,
        @Nullable Stated<Instant> endsAt,
        @Nullable Boolean drop) {
    public static final LimitsEdit NOTHING = new LimitsEdit(null, null, null, null);

    private static final String NONE = "(?i)none|없음";

    /** @param value null to take the limit away */
    public record Stated<T>(@Nullable T value) {}

    public static Stated<Long> readLimit(String text) {
        if (text.matches(NONE)) {
            return new Stated<>(null);
        }
        long units = Cells.units(text);
        if (units < 1 || units > ProductRequest.MAX_PER_BUYER) {
            throw new BadCell("prices.limit", ProductRequest.MAX_PER_BUYER);
        }
        return new Stated<>(units);
    }

    /** A day alone is refused, as it does not say whether a sale ends before or after it. */
    public static Stated<Instant> readTime(String text) {
        if (text.matches(NONE)) {
            return new Stated<>(null);
        }
        // A spreadsheet drops the zero of 09:00.
        String iso = text.replaceFirst(" (?=\\d:)", " 0").replace(' ', 'T');
        try {
            OffsetDateTime time = iso.matches(".*T.*[Z+-].*")
                    ? OffsetDateTime.parse(iso)
                    : LocalDateTime.parse(iso).atZone(Format.KOREA).toOffsetDateTime();
            if (time.getYear() < 1971 || time.getYear() > 9997) {
                throw new BadCell("prices.time");
            }
            return new Stated<>(time.toInstant().truncatedTo(ChronoUnit.MILLIS));
        } catch (DateTimeException e) {
            throw new BadCell("prices.time");
        }
    }

    public ProductRequest addedTo(ProductRequest request) {
        List<String> removed = new ArrayList<>();
        return ProductRequestBuilder.builder(request)
                .maxPerBuyer(valueOrRemoval(maxPerBuyer, "maxPerBuyer", removed))
                .saleStartsAt(valueOrRemoval(startsAt, "saleStartsAt", removed))
                .saleEndsAt(valueOrRemoval(endsAt, "saleEndsAt", removed))
                .drop(drop)
                .remove(removed.isEmpty() ? null : removed)
                .build();
    }

    boolean changes(ProductView old) {
        return !Objects.equals(over(old.maxPerBuyer(), maxPerBuyer), old.maxPerBuyer())
                || !Objects.equals(over(old.saleStartsAt(), startsAt), old.saleStartsAt())
                || !Objects.equals(over(old.saleEndsAt(), endsAt), old.saleEndsAt())
                || (drop != null && drop != old.drop());
    }

    boolean endsBeforeItStarts(@Nullable ProductView old) {
        Instant starts = over(old == null ? null : old.saleStartsAt(), startsAt);
        Instant ends = over(old == null ? null : old.saleEndsAt(), endsAt);
        return starts != null && ends != null && !ends.isAfter(starts);
    }

    private static <T> @Nullable T over(@Nullable T old, @Nullable Stated<T> stated) {
        return stated == null ? old : stated.value();
    }

    private static <T> @Nullable T valueOrRemoval(@Nullable Stated<T> stated, String field, List<String> removed) {
        if (stated != null && stated.value() == null) {
            removed.add(field);
        }
        return over(null, stated);
    }
}
