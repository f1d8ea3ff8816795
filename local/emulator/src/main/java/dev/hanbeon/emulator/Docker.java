package dev.hanbeon.emulator;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Tells whether this machine seems to have Docker, without connecting to anything. */
final class Docker {
    static final String MISSING = "LocalStack needs Docker, and there is no DOCKER_HOST and no Docker socket here.";

    private Docker() {}

    static boolean isPresent() {
        return isPresent(System.getenv(), Path.of("/"), Path.of(System.getProperty("user.home")));
    }

    /** The sockets are those of Docker Engine, Docker Desktop and rootless Docker. */
    static boolean isPresent(Map<String, String> environment, Path root, Path userHome) {
        Stream<Path> directories = Stream.concat(
                Stream.of(
                        root.resolve("var/run"), userHome.resolve(".docker/run"), userHome.resolve(".docker/desktop")),
                Stream.ofNullable(environment.get("XDG_RUNTIME_DIR")).map(Path::of));
        return !environment.getOrDefault("DOCKER_HOST", "").isBlank()
                || directories.anyMatch(directory -> Files.exists(directory.resolve("docker.sock")));
    }
}
