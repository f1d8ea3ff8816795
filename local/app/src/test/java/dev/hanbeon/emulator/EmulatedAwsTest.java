package dev.hanbeon.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.app.Hanbeon;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmulatedAwsTest {
    private final EmulatedAws emulators = new EmulatedAws(null, step -> {});
    private final StringWriter err = new StringWriter();

    @TempDir
    Path directory;

    private int up(String... options) {
        return Hanbeon.commandLine()
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(Stream.of("up", "--port=0"), Stream.of(options))
                        .toArray(String[]::new));
    }

    /** Choosing connects to nothing. Only starting does. */
    @ParameterizedTest
    @CsvSource({
        "moto, true",
        "localstack, true",
        "http://127.0.0.1:4566, true",
        "http://localhost:5000/, true",
        "http://[::1]:4566, true",
        "http://emulator.invalid:4566, false",
        "http://localhost.invalid, false",
        "http://localhost@emulator.invalid, false",
        "http://127.0.0.1:65536, false",
        "ftp://127.0.0.1, false",
        "127.0.0.1:4566, false"
    })
    void onlyEmulatorsOnThisMachineCanBeChosen(String choice, boolean accepted) {
        assertThat(emulators.named(choice).isPresent()).isEqualTo(accepted);
    }

    @Test
    void aUrlWhereNothingListensIsOneLineThatSaysWhatToDo() throws IOException {
        String url;
        try (ServerSocket gone = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            url = "http://127.0.0.1:" + gone.getLocalPort();
        }

        assertThat(up("--aws", url)).isOne();
        assertThat(err.toString()).hasLineCount(1).contains(url, "--aws moto");
    }

    @Test
    void localStackWithoutDockerIsOneLineThatSaysWhatToDo() {
        Assumptions.assumeFalse(Docker.isPresent(), "This test is for machines without Docker.");

        assertThat(up("--aws", "localstack")).isOne();
        assertThat(err.toString()).hasLineCount(1).contains("needs Docker", "--aws moto");
    }

    @Test
    void dockerIsKnownByItsVariableOrItsSocketFile() throws IOException {
        assertThat(Docker.isPresent(Map.of("DOCKER_HOST", ""), directory, directory))
                .isFalse();
        assertThat(Docker.isPresent(Map.of("DOCKER_HOST", "anything"), directory, directory))
                .isTrue();
        Files.createFile(Files.createDirectories(directory.resolve("var/run")).resolve("docker.sock"));
        assertThat(Docker.isPresent(Map.of(), directory, directory)).isTrue();
    }

    @Test
    void aDirectoryWithoutTemplatesIsNamed() {
        assertThatThrownBy(() -> Template.readAll(directory))
                .isInstanceOf(EmulatorException.class)
                .hasMessageContainingAll(directory.toString(), "synth");
    }

    @Test
    void templatesAreSynthesizedOnceForABuildAndAFailureIsNotKept() throws IOException {
        Path launcher = Files.writeString(
                directory.resolve("hanbeon"),
                "#!/bin/sh\necho \"$1 $4\" >>runs\necho {} >\"$5/a.template.json\"\ntest -e works\n");
        Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
        Files.createDirectories(directory.resolve("infra-cdk/src/main"));
        Path config = Files.writeString(directory.resolve("hanbeon.example.yaml"), "stage: dev");
        Installation checkout = new Installation(directory);

        assertThatThrownBy(() -> checkout.templates(directory, step -> {})).hasMessageContaining("failed");
        Files.createFile(directory.resolve("works"));
        checkout.templates(directory, step -> {});

        assertThat(Template.readAll(checkout.templates(directory, step -> {}))).hasSize(1);
        assertThat(Files.readAllLines(directory.resolve("runs"))).containsExactly("synth --out", "synth --out");

        Files.writeString(config, "stage: other");
        checkout.templates(directory, step -> {});
        assertThat(Files.readAllLines(directory.resolve("runs"))).hasSize(3);
    }

    @Test
    void aMappingsFilterDecidesWhichRecordsPass() {
        ObjectNode mapping = Json.object();
        JsonNode removal = Json.object().put("eventName", "REMOVE");
        assertThat(new EventFilter(mapping).passes(removal)).isTrue();

        mapping.putObject("FilterCriteria")
                .putArray("Filters")
                .addObject()
                .put("Pattern", "{\"eventName\":[\"INSERT\"]}");

        assertThat(new EventFilter(mapping).passes(removal)).isFalse();
        assertThat(new EventFilter(mapping).passes(Json.object().put("eventName", "INSERT")))
                .isTrue();
    }
}
