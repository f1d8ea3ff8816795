package dev.hanbeon.backoffice.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.platform.store.Keys;
import java.util.Arrays;

/**
 * The facts that an operator's decision rests on, in no language. A form carries them, and is sent only while they
 * still hold. So a guard that is read at that moment, such as a version, is also the one that was shown.
 */
public record Basis(String digest) {
    /** For a form that is about no row yet. */
    static final Basis NONE = new Basis("none");

    static Basis of(JsonNode row, String... members) {
        return NONE.and(
                Arrays.stream(members).map(member -> row.at("/" + member)).toArray());
    }

    Basis and(Object... facts) {
        return new Basis(Keys.digest(digest, Arrays.toString(facts)));
    }
}
