package dev.hanbeon.emulator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The repository or package that this build came from, whose scripts install moto and synthesize the templates. */
record Installation(Path home) {
    static Installation current() {
        return new Installation(Path.of(System.getProperty("hanbeon.home", ".")).toAbsolutePath());
    }

    Path motoPython() {
        String given = System.getenv().getOrDefault("HANBEON_MOTO_PYTHON", "");
        return Path.of(given.isEmpty() ? run("scripts/install-moto").strip() : given);
    }

    /** The launcher gives each build a folder of its own, {@code BUILD/lib/*.jar}, and removes it when it is stale. */
    static Path buildDirectory() {
        try {
            return Path.of(Installation.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .resolve("../..")
                    .normalize();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Synthesizes once for each build, and again when the CDK app changes, which is no part of that build. */
    Path templates(Path build, Consumer<String> progress) {
        Path cached = build.resolve("templates-" + cdkFingerprint());
        if (Files.isDirectory(cached)) {
            return cached;
        }
        progress.accept("Synthesizing the templates, once for this build.");
        try {
            // Renamed when whole, so that an interrupted synth leaves nothing that looks finished.
            Path fresh = Files.createTempDirectory(build, "synth-");
            run("hanbeon", "synth", "--with-wallet", "--with-local-webhooks", "--out", fresh.toString());
            return Files.isDirectory(cached) ? cached : Files.move(fresh, cached);
        } catch (IOException e) {
            throw new EmulatorException("Cannot keep the templates in " + build + ": " + e, e);
        }
    }

    private UUID cdkFingerprint() {
        StringBuilder sources = new StringBuilder();
        // A package has no sources.
        for (Path root : Stream.of(home.resolve("infra-cdk/src/main"), home.resolve("hanbeon.example.yaml"))
                .filter(Files::exists)
                .toList()) {
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    sources.append(Files.readString(file, ISO_8859_1));
                }
            } catch (IOException e) {
                throw new EmulatorException("Cannot read the CDK app's sources: " + e, e);
            }
        }
        return UUID.nameUUIDFromBytes(sources.toString().getBytes(ISO_8859_1));
    }

    private String run(String script, String... arguments) {
        List<String> command = Stream.concat(Stream.of(home.resolve(script).toString()), Stream.of(arguments))
                .toList();
        try {
            Process process = new ProcessBuilder(command)
                    .directory(home.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new EmulatorException(String.join(" ", command) + " failed; its own message is above.");
            }
            return output;
        } catch (IOException e) {
            throw new EmulatorException("Cannot run " + script + ": " + e.getMessage(), e);
        }
    }
}
