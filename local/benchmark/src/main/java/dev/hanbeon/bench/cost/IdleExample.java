package dev.hanbeon.bench.cost;

import dev.hanbeon.bench.rig.Rig;
import dev.hanbeon.bench.rig.ScratchFolder;
import dev.hanbeon.config.Config;
import dev.hanbeon.config.Synthesizer;
import dev.hanbeon.stack.cloud.Lambda;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The example config, synthesized and left idle. */
public final class IdleExample {
    private IdleExample() {}

    /** Empty without the CDK app, or without the Node.js that it runs on. */
    public static Optional<IdleCost> measure() throws IOException {
        Optional<Synthesizer> cdk = ServiceLoader.load(Synthesizer.class).findFirst();
        if (cdk.isEmpty() || !hasNode()) {
            return Optional.empty();
        }
        Config config = Config.example();
        Rig rig = new Rig(config.services()).withInstantCalls();
        try (ScratchFolder assembly = ScratchFolder.create()) {
            cdk.get().write(config, assembly.path());
            return Optional.of(rig.run(() -> IdleCost.count(
                    assembly.path(),
                    config.services(),
                    (service, schedule) -> rig.cloud().ports(new Lambda(service.name(), schedule)))));
        }
    }

    private static boolean hasNode() {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "node")));
    }
}
