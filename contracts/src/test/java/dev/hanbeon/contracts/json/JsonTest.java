package dev.hanbeon.contracts.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    record Sample(
            String name,
            long amount,
            List<String> tags,
            @Nullable Instant at) {
        public boolean isFree() {
            return amount == 0;
        }
    }

    @Test
    void writesComponentsAloneAndLeavesOutNulls() {
        assertThat(Json.write(new Sample("한 번 🎁", 5, List.of(), null)))
                .isEqualTo("{\"name\":\"한 번 🎁\",\"amount\":5,\"tags\":[]}");
    }

    @Test
    void ignoresUnknownFieldsAndAllowsNullableOnesToBeAbsent() {
        assertThat(Json.read("{\"name\":\"a\",\"amount\":5,\"tags\":[],\"later\":1}", Sample.class))
                .isEqualTo(new Sample("a", 5, List.of(), null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "{\"amount\":5,\"tags\":[]}",
                "{\"name\":\"a\",\"tags\":[]}",
                "{\"name\":null,\"amount\":5,\"tags\":[]}",
                "{\"name\":\"a\",\"amount\":null,\"tags\":[]}",
                "{\"name\":\"a\",\"amount\":1.5,\"tags\":[]}",
                "{\"name\":\"a\",\"amount\":5,\"tags\":[null]}"
            })
    void refusesAMissingOrWrongComponent(String json) {
        assertThatThrownBy(() -> Json.read(json, Sample.class)).isInstanceOf(MalformedJson.class);
    }
}
