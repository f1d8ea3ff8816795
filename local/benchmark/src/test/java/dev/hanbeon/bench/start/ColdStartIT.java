package dev.hanbeon.bench.start;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(value = OS.LINUX, disabledReason = "Lambda's runtime client runs only on Linux")
@EnabledIfSystemProperty(named = "hanbeon.paymentJar", matches = ".+", disabledReason = "Runs after package")
class ColdStartIT {
    /** A round throws unless both answer 200 after the same calls, so a new call in confirm fails here. */
    @Test
    void theBareHandlerMakesTheCallsThatConfirmMakes() {
        Path jar = Path.of(System.getProperty("hanbeon.paymentJar"));

        assertThatCode(() -> ColdStart.measure(jar, 1, round -> {})).doesNotThrowAnyException();
    }
}
