package dev.hanbeon.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.platform.settings.WebhookEndpoint;
import dev.hanbeon.services.Services;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebhooksTest {

    @TempDir
    Path folder;

    private Config with(String webhooks) throws IOException {
        return Config.load(
                Files.writeString(folder.resolve("hanbeon.yaml"), Config.exampleText() + "\nwebhooks: " + webhooks));
    }

    @Test
    void withoutAnEndpointNoFunctionIsAdded() throws IOException {
        assertThat(with("[]").services()).isEqualTo(Services.CHECKOUT);
    }

    @Test
    void eachEndpointGetsTwoFunctionsThatReadItsOwnSecret() throws IOException {
        Config config =
                with("[{name: erp, url: 'https://a.example/x.php?r=hook', secret: shop/erp, events: order.paid},"
                        + " {url: 'http://127.0.0.1:9/', secret: shop/other}]");
        WebhookEndpoint unnamed = config.settings().webhooks().get(1);

        assertThat(config.settings().webhooks())
                .map(WebhookEndpoint::events)
                .containsExactly(List.of("order.paid"), WebhookEndpoint.EVENTS);
        assertThat(WebhookEndpoint.parse(
                        WebhookEndpoint.format(config.settings().webhooks())))
                .isEqualTo(config.settings().webhooks());
        assertThat(config.services().get(0).functions().stream()
                        .flatMap(function -> function.providers().stream()
                                .map(provider -> function.name() + " " + config.secretOf(provider))))
                .containsExactly(
                        "on-webhook-requested-erp shop/erp",
                        "webhook-to-erp shop/erp",
                        "on-webhook-requested-" + unnamed.name() + " shop/other",
                        "webhook-to-" + unnamed.name() + " shop/other");
        assertThat(with("[{url: 'http://127.0.0.1:9/', secret: s}]").settings().webhooks())
                .as("a name does not depend on its place")
                .containsExactly(unnamed);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{url: 'https://a.example', secret: s}                                   | webhooks must be a list",
                "[{url: 'http://hush.example', secret: s}]                               | webhooks[0].url must",
                "[{url: 'https://me:hush@a.example', secret: s}]                         | webhooks[0].url must",
                "[{url: 'https://a.example?a=1#hush', secret: s}]                        | webhooks[0].url must",
                "[{url: 'https://a.example/hush hush', secret: s}]                       | webhooks[0].url must",
                "[{url: 'https://a.example:99999/hush', secret: s}]                      | webhooks[0].url must",
                "[{secret: s}]                                                           | webhooks[0].url is required",
                "[{url: 'https://a.example'}]                                            | webhooks[0].secret is required",
                "[{url: 'https://a.example', secret: whsec_hush}]                        | webhooks[0].secret must",
                "[{url: 'https://a.example', secret: s, events: []}]                     | webhooks[0].events must",
                "[{url: 'https://a.example', secret: s, events: [order.created]}]        | webhooks[0].events must",
                "[{url: 'https://a.example', secret: s, name: My-Shop}]                  | webhooks[0].name must",
                "[{url: 'https://a.example', secret: s}, {url: 'https://a.example', secret: t}] | webhooks[1].name must differ",
                "[{}, {}, {}, {}, {}, {}]                                                | at most 5"
            })
    void aMistakeNamesItsKeyAndQuotesNothing(String webhooks, String message) {
        assertThatThrownBy(() -> with(webhooks))
                .isInstanceOf(ConfigException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("hush");
    }
}
