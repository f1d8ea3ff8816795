package dev.hanbeon.deployment.doctor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.platform.ports.JdkTransport;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.terminal.UserError;
import java.net.URI;
import java.time.Duration;
import java.util.Map;

/** The doctor's check of a JWT issuer: it reads what API Gateway will read. */
final class IssuerCheck {
    private static final Duration TIMEOUT = Duration.ofSeconds(8);

    private IssuerCheck() {}

    static Finding of(String issuer) {
        try {
            JsonNode discovery = fetch(issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration");
            String declared = discovery.path("issuer").asText();
            String keysUrl = discovery.path("jwks_uri").asText();
            if (declared.isEmpty() || keysUrl.isEmpty()) {
                return Finding.fail("Its discovery document lacks issuer or jwks_uri. Correct jwt.issuer.");
            }
            if (!declared.equals(issuer)) {
                return Finding.fail("It calls itself " + declared
                        + ", so every token would be refused. Set jwt.issuer to exactly that.");
            }
            for (JsonNode key : fetch(keysUrl).path("keys")) {
                if (key.path("kty").asText().equals("RSA")
                        && key.path("use").asText("sig").equals("sig")) {
                    return Finding.ok(issuer + " publishes an RSA signing key.");
                }
            }
            return Finding.fail(keysUrl
                    + " has no RSA signing key, and API Gateway takes no other kind. Have the issuer sign with RS256.");
        } catch (UserError e) {
            return Finding.fail(
                    e.getMessage() + " AWS must be able to read it: correct jwt.issuer, or make it public.");
        }
    }

    private static JsonNode fetch(String url) {
        try {
            Transport.Reply reply = new JdkTransport()
                    .exchange(new Transport.Call(
                            "GET", URI.create(url), Map.of("Accept", "application/json"), null, TIMEOUT))
                    .orElseThrow(() -> new UserError(url + " did not answer, or its certificate is not trusted."));
            if (reply.status() != 200) {
                throw new UserError(url + " answered " + reply.status() + ".");
            }
            return Json.tree(reply.body());
        } catch (MalformedJson e) {
            throw new UserError(url + " is not JSON.");
        } catch (IllegalArgumentException e) {
            throw new UserError(url + " is not a URL.");
        }
    }
}
