package dev.hanbeon.simulate.engine;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * A request to the API, and what its caller got.
 *
 * @param status 0 if no reply came
 */
public record ApiExchange(ApiRequest ask, int status, JsonNode reply) {
    public String principal() {
        return ask.principal();
    }

    public String route() {
        return ask.route();
    }

    public String path() {
        return ask.path();
    }

    public JsonNode request() {
        return ask.body();
    }

    public boolean succeeded() {
        return status / 100 == 2;
    }

    /** Whether the caller cannot tell what happened, and may ask again. */
    public boolean isUnclear() {
        return status == 0 || status == 429 || (status >= 500 && !code().equals("PROVIDER_MISCONFIGURED"));
    }

    public String code() {
        return optional("code").asText("");
    }

    /** A missing field is an error. */
    public String text(String field) {
        return reply.required(field).asText();
    }

    public long number(String field) {
        return reply.required(field).asLong();
    }

    public JsonNode optional(String field) {
        return reply.path(field);
    }
}
