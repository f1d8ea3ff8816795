package dev.hanbeon.bench.cost;

import dev.hanbeon.bench.rig.DataFile;
import java.time.LocalDate;

/** List prices, from {@code prices.json}. */
public record Prices(
        String region,
        LocalDate date,
        boolean checkedAgainstAwsPricePages,
        Usage dollarsPerMillion,
        double dollarsPerMillionGbSeconds) {
    public static final Prices LIST = DataFile.read("prices.json", Prices.class);
}
