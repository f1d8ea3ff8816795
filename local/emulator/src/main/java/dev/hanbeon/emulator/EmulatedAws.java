package dev.hanbeon.emulator;

import dev.hanbeon.aws.sdk.AwsClients;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.stack.backend.Backend;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;

/**
 * The back ends of {@code ./hanbeon up --aws}. Starting one throws {@link EmulatorException} for what a user can fix.
 *
 * @param templates null has them synthesized
 */
public record EmulatedAws(@Nullable Path templates, Consumer<String> progress) {
    private static final Pattern LOOPBACK_URL =
            Pattern.compile("http://(?:localhost|127\\.0\\.0\\.1|\\[::1])(?::(\\d{1,5}))?/?");
    private static final int MAX_PORT = 65_535;

    /** Empty unless the choice is {@code moto}, {@code localstack} or a URL on this machine. */
    public Optional<Backend.Factory> named(String choice) {
        if (choice.equals("moto")) {
            return Optional.of(on(() -> Emulator.moto(Installation.current())));
        }
        if (choice.equals("localstack")) {
            return Optional.of(on(LocalStack::start));
        }
        Matcher url = LOOPBACK_URL.matcher(choice);
        return url.matches() && (url.group(1) == null || Integer.parseInt(url.group(1)) <= MAX_PORT)
                ? Optional.of(on(() -> Emulator.at(URI.create(choice))))
                : Optional.empty();
    }

    private Backend.Factory on(Supplier<Emulator> start) {
        return (services, environment, clock, faults) -> {
            Emulator emulator = start.get();
            try {
                Path directory = templates == null
                        ? Installation.current().templates(Installation.buildDirectory(), progress)
                        : templates;
                progress.accept("Setting up tables, queues and rules in the emulator at " + emulator.url());
                EmulatedDeployment deployment = EmulatedDeployment.into(
                        emulator.url(), directory, Service.allUnder(environment.settings(), services));
                AwsClients clients = emulator.clients();
                return new AwsBackend(emulator, deployment, lambda -> clients, environment, clock, faults).start();
            } catch (SdkException e) {
                emulator.close();
                throw new EmulatorException("The emulator at " + emulator.url() + " failed: " + e.getMessage(), e);
            } catch (RuntimeException e) {
                emulator.close();
                throw e;
            }
        };
    }
}
