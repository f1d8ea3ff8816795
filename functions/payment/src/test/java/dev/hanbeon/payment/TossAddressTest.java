package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.payment.toss.TossProvider;
import dev.hanbeon.platform.settings.Settings;
import org.junit.jupiter.api.Test;

class TossAddressTest {
    @Test
    void isTossOwnUnlessTheSettingNamesAnother() {
        assertThat(TossProvider.ADDRESS.in(Settings.DEFAULTS)).hasToString("https://api.tosspayments.com");
        assertThat(TossProvider.ADDRESS.in(Settings.DEFAULTS.with("tossUrl", "http://127.0.0.1:9000/")))
                .hasToString("http://127.0.0.1:9000");
    }
}
