package dev.hanbeon.simulators.stores;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.auth0.jwt.JWT;
import com.auth0.jwt.algorithms.Algorithm;
import com.auth0.jwt.exceptions.JWTVerificationException;
import com.auth0.jwt.interfaces.DecodedJWT;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** JSON and compact JSON Web Signatures. What cannot be read has no fields. */
final class Jws {
    static final ObjectMapper MAPPER = new ObjectMapper();

    private Jws() {}

    static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    static JsonNode parse(String json) {
        try {
            return MAPPER.readTree(json);
        } catch (JsonProcessingException malformed) {
            return MissingNode.getInstance();
        }
    }

    static String base64Url(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    static String sign(JsonNode header, JsonNode payload, UnaryOperator<byte[]> signer) {
        String signed = base64Url(header.toString().getBytes(UTF_8)) + "."
                + base64Url(payload.toString().getBytes(UTF_8));
        return signed + "." + base64Url(signer.apply(signed.getBytes(UTF_8)));
    }

    /** Empty unless it was signed with this algorithm and key. Its times are not checked. */
    static Optional<DecodedJWT> verified(String jws, Algorithm algorithm) {
        try {
            DecodedJWT token = JWT.decode(jws);
            algorithm.verify(token);
            return algorithm.getName().equals(token.getAlgorithm()) ? Optional.of(token) : Optional.empty();
        } catch (JWTVerificationException refused) {
            return Optional.empty();
        }
    }

    static JsonNode payload(String jws) {
        String[] parts = jws.split("\\.", -1);
        try {
            return parse(parts.length == 3 ? new String(Base64.getUrlDecoder().decode(parts[1]), UTF_8) : "");
        } catch (IllegalArgumentException malformed) {
            return MissingNode.getInstance();
        }
    }
}
