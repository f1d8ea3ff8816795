package dev.hanbeon.contracts.api.order;

import java.util.List;

public record WebhookEndpointsView(List<WebhookEndpointView> items) {}
