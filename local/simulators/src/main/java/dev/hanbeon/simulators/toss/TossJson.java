package dev.hanbeon.simulators.toss;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Reads the fields of request bodies, refusing those of the wrong type. */
final class TossJson {
    static final ObjectMapper MAPPER = new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .registerModule(new SimpleModule().addSerializer(Instant.class, ToStringSerializer.instance));

    private TossJson() {}

    /** A body that is not JSON has no fields, and is refused for the first one that is required. */
    static JsonNode parse(String body) {
        try {
            return MAPPER.readTree(body);
        } catch (JsonProcessingException malformed) {
            return MissingNode.getInstance();
        }
    }

    static ObjectNode error(String code, String message) {
        return MAPPER.createObjectNode().put("code", code).put("message", message);
    }

    static String text(JsonNode body, String field, int maxLength) {
        String text = body.path(field).textValue();
        if (text == null || text.isEmpty() || text.length() > maxLength) {
            throw Refusal.invalid("The JSON body needs " + field + ", as text of 1 to " + maxLength + " characters.");
        }
        return text;
    }

    static @Nullable String optionalText(JsonNode body, String field) {
        return body.hasNonNull(field) ? text(body, field, 200) : null;
    }

    static long number(JsonNode body, String field) {
        JsonNode number = body.path(field);
        if (!number.canConvertToExactIntegral() || !number.canConvertToLong() || number.longValue() < 0) {
            throw Refusal.invalid("The JSON body needs " + field + ", as a whole number that is not negative.");
        }
        return number.longValue();
    }

    static BigDecimal decimal(JsonNode body, String field) {
        JsonNode number = body.path(field);
        if (!number.isNumber() || number.decimalValue().signum() < 0) {
            throw Refusal.invalid("The JSON body needs " + field + ", as a number that is not negative.");
        }
        return number.decimalValue();
    }

    /** An amount as the books count it in this currency. */
    static long units(JsonNode body, String field, String currency) {
        try {
            return decimal(body, field)
                    .movePointRight(SimulatedPayment.decimalsOf(currency))
                    .longValueExact();
        } catch (ArithmeticException unfit) {
            throw Refusal.invalid(field + " is too large, or has more decimals than " + currency + " has.");
        }
    }

    static @Nullable Long optionalNumber(JsonNode body, String field) {
        return body.hasNonNull(field) ? number(body, field) : null;
    }
}
