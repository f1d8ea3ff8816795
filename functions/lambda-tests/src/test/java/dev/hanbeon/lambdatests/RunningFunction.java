package dev.hanbeon.lambdatests;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.api.client.AWSLambda;
import com.amazonaws.services.lambda.runtime.serialization.PojoSerializer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.aws.testing.SharedMoto;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.declare.FunctionEnvironment;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.utilslite.SdkInternalThreadLocal;

/** One function's shaded jar, in a JVM of its own, under Lambda's runtime client. */
final class RunningFunction implements AutoCloseable {
    private final RuntimeApi api = new RuntimeApi();
    private final Gate gate = new Gate(SharedMoto.get().aws().endpoint());
    private final FunctionSpec spec;
    private final String name;
    private final Path output;
    private final Process process;
    private boolean initialised;
    private int linesRead;

    RunningFunction(Service service, FunctionEnvironment environment, Path folder) throws IOException {
        spec = service.function(environment.function());
        name = service.name() + "-" + spec.name();
        // The runtime client loads the jars in its working directory's lib folder.
        Path taskRoot = folder.resolve(service.name());
        if (Files.notExists(taskRoot)) {
            Files.copy(
                    jarOf(service),
                    Files.createDirectories(taskRoot.resolve("lib")).resolve("function.jar"));
        }
        output = Files.createTempFile(folder, name, ".log");
        ProcessBuilder launch = new ProcessBuilder(command())
                .directory(taskRoot.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        launch.environment().clear();
        launch.environment().putAll(environment.toVariables());
        launch.environment().putAll(lambdasOwnVariables());
        process = launch.start();
        api.giveUpOn(process.onExit());
    }

    static Path jarOf(Service service) {
        String file = "hanbeon-%s-%s-lambda.jar".formatted(service.name(), System.getProperty("hanbeon.version"));
        return Path.of(System.getProperty("hanbeon.home"), "functions", service.name(), "target", file);
    }

    JsonNode invoke(JsonNode event) throws Exception {
        try {
            awaitInit();
            return api.invoke(event, spec.timeout());
        } catch (IOException e) {
            throw new AssertionError(name + " failed, and wrote:\n" + Files.readString(output), e);
        }
    }

    private void awaitInit() throws Exception {
        if (!initialised) {
            api.awaitInit(spec.checkoutPath());
            initialised = true;
            assertThat(gate.connections())
                    .as("connections during the init of " + name)
                    .isZero();
            assertThat(api.credentialRequests())
                    .as("requests for credentials during the init of " + name)
                    .isZero();
            assertThat(newLines())
                    .as("what " + name + " wrote during init")
                    .extracting(line -> line.path("message").asText())
                    .isEqualTo(
                            spec.checkoutPath() ? List.of("Primed " + spec.name() + " for its snapshot") : List.of());
        }
    }

    /** What stdout and stderr have gained since the last call. Fails unless each line is JSON. */
    List<JsonNode> newLines() throws IOException {
        List<String> lines = Files.readAllLines(output);
        assertThat(lines).as("the output of " + name).allMatch(line -> line.startsWith("{"));
        List<JsonNode> gained = lines.stream().skip(linesRead).map(Json::tree).toList();
        linesRead = lines.size();
        return gained;
    }

    /** Lambda's options for Java, with the heap that a service must fit. */
    private List<String> command() {
        String runtime = Stream.of(AWSLambda.class, Context.class, PojoSerializer.class, SdkInternalThreadLocal.class)
                .map(RunningFunction::locationOf)
                .collect(Collectors.joining(File.pathSeparator));
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--add-opens=java.base/java.io=ALL-UNNAMED",
                "-Dorg.crac.Core.Compat=com.amazonaws.services.lambda.crac",
                "--enable-native-access=ALL-UNNAMED",
                "-Dhttp.proxyHost=127.0.0.1",
                "-Dhttp.proxyPort=" + gate.port(),
                "-Dhttps.proxyHost=127.0.0.1",
                "-Dhttps.proxyPort=" + gate.port(),
                "-Dhttp.nonProxyHosts=127.0.0.1",
                "-Djava.io.tmpdir=" + output.getParent(),
                "-cp",
                runtime,
                AWSLambda.class.getName(),
                FunctionEnvironment.HANDLER);
    }

    /** Functions on the checkout path run as under SnapStart, where credentials are not in the environment. */
    private Map<String, String> lambdasOwnVariables() {
        Map<String, String> variables = new HashMap<>(Map.of(
                "LANG",
                "C.UTF-8",
                "AWS_REGION",
                SharedMoto.REGION,
                "AWS_ENDPOINT_URL",
                "http://127.0.0.1:" + gate.port(),
                "AWS_EC2_METADATA_DISABLED",
                "true",
                "AWS_LAMBDA_RUNTIME_API",
                api.address(),
                "AWS_LAMBDA_FUNCTION_NAME",
                name,
                "AWS_LAMBDA_FUNCTION_VERSION",
                "1",
                "AWS_LAMBDA_FUNCTION_MEMORY_SIZE",
                "1024",
                "AWS_LAMBDA_INITIALIZATION_TYPE",
                spec.checkoutPath() ? "snap-start" : "on-demand"));
        variables.putAll(
                spec.checkoutPath()
                        ? Map.of("AWS_CONTAINER_CREDENTIALS_FULL_URI", "http://" + api.address() + "/credentials")
                        : Map.of(
                                "AWS_ACCESS_KEY_ID",
                                "test",
                                "AWS_SECRET_ACCESS_KEY",
                                "test",
                                "AWS_SESSION_TOKEN",
                                "test"));
        return variables;
    }

    private static String locationOf(Class<?> type) {
        try {
            return Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    Optional<Long> peakResidentKilobytes() throws IOException {
        Path status = Path.of("/proc", Long.toString(process.pid()), "status");
        return Files.notExists(status)
                ? Optional.empty()
                : Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("VmHWM:"))
                        .map(line -> Long.valueOf(line.replaceAll("[^0-9]", "")))
                        .findFirst();
    }

    @Override
    public void close() throws IOException {
        try (api;
                gate) {
            peakResidentKilobytes()
                    .ifPresent(peak -> System.out.println("Peak resident memory of " + name + ": " + peak + " kB"));
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }
}
