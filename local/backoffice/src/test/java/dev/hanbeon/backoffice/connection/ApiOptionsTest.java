package dev.hanbeon.backoffice.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** Only chooses targets: nothing here is called. */
class ApiOptionsTest {
    private static final String DEV = "https://dev.execute-api.ap-northeast-2.amazonaws.com";
    private static final String PROD = "https://prod.execute-api.us-east-1.amazonaws.com";
    private static final Map<String, String> LOCAL = Map.of("HANBEON_URL", "http://localhost:1/");

    @TempDir
    Path directory;

    private ApiTarget target(Map<String, String> environment, String... args) {
        return CommandLine.populateCommand(new ApiOptions(), args).target(environment, directory);
    }

    @Test
    void aFlagWinsOverTheEnvironmentWhichWinsOverTheSavedOutputs() throws IOException {
        Files.writeString(
                directory.resolve("hanbeon.outputs.json"), Json.write(Map.of("ApiUrl", DEV, "TestAlarmName", "a")));
        Files.writeString(directory.resolve("prod.outputs.json"), Json.write(Map.of("ApiUrl", PROD)));

        assertThat(target(Map.of()).region()).isEqualTo("ap-northeast-2");
        assertThat(target(LOCAL).region()).isNull();
        assertThat(target(LOCAL, "--config", "prod.yaml").url()).hasToString(PROD);
        assertThat(target(LOCAL, "--url", DEV + "/").outputs().has("TestAlarmName"))
                .isTrue();
        assertThat(target(LOCAL, "--url", PROD).outputs())
                .as("another API's outputs")
                .isEmpty();
        assertThat(target(LOCAL, "--url", "https://api.shop.test", "--region", "eu-west-1")
                        .region())
                .isEqualTo("eu-west-1");
    }

    @Test
    void aConfigThatWasNeverDeployedDoesNotFallBackToAnotherApi() {
        assertThatThrownBy(() -> target(LOCAL, "--config", "prod.yaml")).hasMessageContaining("prod.outputs.json");
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:8080, not an API's URL",
        "http://a b, not an API's URL",
        "http://localhost:99999, not an API's URL",
        "http://localhost.shop.test, must start with https",
        "https://api.shop.test, --region"
    })
    void aWrongUrlIsExplained(String url, String message) {
        assertThatThrownBy(() -> target(Map.of(), "--url", url))
                .isInstanceOf(ApiException.class)
                .hasMessageContaining(message);
    }
}
