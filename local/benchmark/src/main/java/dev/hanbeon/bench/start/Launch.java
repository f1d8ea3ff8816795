package dev.hanbeon.bench.start;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.api.client.AWSLambda;
import com.amazonaws.services.lambda.runtime.serialization.PojoSerializer;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.PaymentService;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.utilslite.SdkInternalThreadLocal;

/**
 * One new JVM under Lambda's runtime interface client, timed up to its first reply.
 *
 * @param millis from starting the process
 * @param callMillis from handing over the event
 */
record Launch(double millis, double callMillis) {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration TIMEOUT =
            PaymentService.DECLARATION.function("confirm").timeout();

    /** Throws unless the reply is a 200. */
    static Launch of(Path taskRoot, String handler, Map<String, String> variables, String event)
            throws IOException, InterruptedException {
        Path output = taskRoot.resolveSibling("output.log");
        try (RuntimeApi api = new RuntimeApi(event, TIMEOUT)) {
            ProcessBuilder jvm = new ProcessBuilder(command(handler, taskRoot))
                    .directory(taskRoot.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile());
            Map<String, String> environment = jvm.environment();
            environment.clear();
            environment.putAll(variables);
            environment.put("LANG", "C.UTF-8");
            environment.put("AWS_LAMBDA_RUNTIME_API", api.address());
            environment.put("AWS_LAMBDA_FUNCTION_NAME", "confirm");
            environment.put("AWS_LAMBDA_FUNCTION_VERSION", "1");
            environment.put("AWS_LAMBDA_FUNCTION_MEMORY_SIZE", "1024");
            long began = System.nanoTime();
            Process process = jvm.start();
            try {
                var unused = process.onExit()
                        .thenRun(() -> api.firstReply().completeExceptionally(new IOException("The JVM ended")));
                RuntimeApi.FirstReply reply = api.firstReply().get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
                if (Json.tree(reply.body()).path("statusCode").asInt() != 200) {
                    throw new IOException(
                            handler + " answered " + reply.body() + ", and wrote:\n" + Files.readString(output));
                }
                return new Launch((reply.answeredAt() - began) / 1e6, (reply.answeredAt() - reply.askedAt()) / 1e6);
            } catch (ExecutionException | TimeoutException e) {
                throw new IOException(handler + " gave no reply, and wrote:\n" + Files.readString(output), e);
            } finally {
                process.destroyForcibly().waitFor();
            }
        }
    }

    /** Lambda's options for Java. */
    private static List<String> command(String handler, Path taskRoot) {
        String runtime = Stream.of(AWSLambda.class, Context.class, PojoSerializer.class, SdkInternalThreadLocal.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .map(jar -> Path.of(URI.create(jar.toString())).toString())
                .collect(Collectors.joining(File.pathSeparator));
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--add-opens=java.base/java.io=ALL-UNNAMED",
                "--enable-native-access=ALL-UNNAMED",
                "-Dorg.crac.Core.Compat=com.amazonaws.services.lambda.crac",
                "-Dcom.amazonaws.services.lambda.runtime.api.client.runtimeapi.NativeClient.JNI="
                        + taskRoot.resolveSibling(TaskRoots.RUNTIME_LIBRARY),
                "-cp",
                runtime,
                AWSLambda.class.getName(),
                handler);
    }
}
