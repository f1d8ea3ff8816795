package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.World;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A request's coupons on a cart of one value. Shops here edit a coupon's limits and its switch, and never its worth. */
final class Coupons {
    private final Evidence evidence;
    private final ApiRequest ask;
    private final List<JsonNode> terms = new ArrayList<>();
    private long discount;
    private boolean allTakeSomethingOff = true;

    Coupons(Evidence evidence, ApiRequest ask, long goods) {
        this.evidence = evidence;
        this.ask = ask;
        for (String code : codesOf(ask)) {
            JsonNode coupon = evidence.rows().one(code, "coupon").orElseThrow().at("terms");
            long left = goods - discount;
            long value = coupon.required("value").asLong();
            long worth = coupon.required("type").asText().equals("FIXED") ? value : left * value / 100;
            long off = Math.min(left, Math.min(worth, coupon.path("maxDiscount").asLong(worth)));
            allTakeSomethingOff &=
                    off > 0 && goods >= coupon.required("minimumSpend").asLong();
            discount += off;
            terms.add(coupon);
        }
    }

    static List<String> codesOf(ApiRequest ask) {
        return ask.body()
                .path("couponCodes")
                .valueStream()
                .map(code -> code.asText().strip().toUpperCase(Locale.ROOT))
                .toList();
    }

    long discount() {
        return discount;
    }

    boolean allTakeSomethingOff() {
        return allTakeSomethingOff;
    }

    boolean haveLimit(String name) {
        return terms.stream().anyMatch(coupon -> coupon.has(name));
    }

    /** Whether each was active at some moment of the request, by some function's clock. */
    boolean mayAllApply() {
        return allTakeSomethingOff
                && codesOf(ask).stream()
                        .allMatch(code -> states(code).anyMatch(coupon -> isActive(coupon, latest(), earliest())));
    }

    boolean mayBeInactive() {
        return codesOf(ask).stream().flatMap(this::states).anyMatch(coupon -> !isActive(coupon, earliest(), latest()));
    }

    private Stream<JsonNode> states(String code) {
        return evidence.since(ask.at(), code, "coupon").map(row -> row.at("terms"));
    }

    private Instant earliest() {
        return ask.at().minus(World.MAX_SKEW);
    }

    private Instant latest() {
        return evidence.now().plus(World.MAX_SKEW);
    }

    private static boolean isActive(JsonNode coupon, Instant startedBy, Instant endsAfter) {
        return coupon.required("enabled").asBoolean()
                && !(coupon.has("startsAt")
                        && Instant.parse(coupon.required("startsAt").asText()).isAfter(startedBy))
                && (!coupon.has("endsAt")
                        || Instant.parse(coupon.required("endsAt").asText()).isAfter(endsAfter));
    }
}
