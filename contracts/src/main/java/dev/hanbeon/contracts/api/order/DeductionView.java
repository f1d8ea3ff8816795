package dev.hanbeon.contracts.api.order;

import java.time.Instant;
import java.util.List;

/** Units of an order that have shipped or been written off, while Inventory has yet to say that it knows. */
public record DeductionView(String orderId, List<String> skus, Instant since, Instant dueAt) {}
