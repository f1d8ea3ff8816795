package dev.hanbeon.contracts.api.order;

import org.jspecify.annotations.Nullable;

/** @param freeFrom the goods' total before coupons from which there is no fee; without it, every order pays */
public record ShippingRequest(
        long fee, @Nullable Long freeFrom, @Nullable Long expectedVersion) {}
