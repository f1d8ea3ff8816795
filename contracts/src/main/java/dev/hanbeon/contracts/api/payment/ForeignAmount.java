package dev.hanbeon.contracts.api.payment;

import java.math.BigDecimal;

/** Money that is not won. */
public record ForeignAmount(String currency, BigDecimal value) {}
