package dev.hanbeon.bench.cost;

import dev.hanbeon.bench.rig.DataFile;
import java.time.LocalDate;

/** List prices, from {@code prices.json}. Compute is priced for arm64, which the functions run on. */
public record Prices(
        String region,
        LocalDate date,
        boolean checkedAgainstAwsPricePages,
        Usage dollarsPerMillion,
        Usage dollarsPerMillionInSeoul,
        double dollarsPerMillionGbSeconds) {
    public static final Prices LIST = DataFile.read("prices.json", Prices.class);
}
