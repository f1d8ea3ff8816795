package dev.hanbeon.config;

import dev.hanbeon.config.YamlMapping.Form;
import dev.hanbeon.platform.settings.WebhookEndpoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The config's {@code webhooks}: the endpoints, and for each the name of its secret in Secrets Manager. */
record Webhooks(List<WebhookEndpoint> endpoints, Map<String, String> secrets) {

    private static final List<String> KEYS = List.of("name", "url", "secret", "events");
    private static final Form NAME = new Form(WebhookEndpoint.NAME, WebhookEndpoint.NAME_IN_WORDS);
    private static final Form URL = new Form(".+", "an https URL");
    private static final Form EVENT = new Form(
            WebhookEndpoint.EVENTS.stream().map(Pattern::quote).collect(Collectors.joining("|")),
            "a list of some of " + String.join(", ", WebhookEndpoint.EVENTS));

    static Webhooks from(YamlMapping file, Form secret) {
        List<YamlMapping> entries = file.sections("webhooks", KEYS);
        if (entries.size() > WebhookEndpoint.MAX_ENDPOINTS) {
            throw file.mistake(
                    "webhooks",
                    "lists " + entries.size() + " endpoints, and at most " + WebhookEndpoint.MAX_ENDPOINTS
                            + " are allowed");
        }
        List<WebhookEndpoint> endpoints = new ArrayList<>();
        Map<String, String> secrets = new LinkedHashMap<>();
        for (YamlMapping given : entries) {
            WebhookEndpoint endpoint = endpointIn(given);
            if (secrets.put(endpoint.secretName(), given.required("secret", secret)) != null) {
                throw given.mistake("name", "must differ from every other endpoint's; without one, the url must");
            }
            endpoints.add(endpoint);
        }
        return new Webhooks(endpoints, secrets);
    }

    private static WebhookEndpoint endpointIn(YamlMapping given) {
        try {
            return WebhookEndpoint.of(
                    given.text("name", NAME).orElse(null),
                    given.required("url", URL),
                    given.has("events") ? given.list("events", EVENT) : WebhookEndpoint.EVENTS);
        } catch (IllegalArgumentException e) {
            String[] keyAndProblem = String.valueOf(e.getMessage()).split(" ", 2);
            throw given.mistake(keyAndProblem[0], keyAndProblem[1]);
        }
    }
}
