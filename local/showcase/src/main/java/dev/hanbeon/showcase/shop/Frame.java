package dev.hanbeon.showcase.shop;

import dev.hanbeon.showcase.shop.faults.Controls;
import dev.hanbeon.showcase.shop.faults.Watch;
import dev.hanbeon.web.Words;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds every page.
 *
 * @param token the buyer's, which stands in for a shop's JWT
 * @param controls null without the simulator
 * @param watch null also until the visitor has an order
 */
public record Frame(
        Words words,
        String token,
        boolean takesDeposits,
        @Nullable Controls controls,
        @Nullable Watch watch) {}
