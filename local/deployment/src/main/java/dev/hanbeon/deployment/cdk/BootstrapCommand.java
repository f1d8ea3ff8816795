package dev.hanbeon.deployment.cdk;

import dev.hanbeon.config.Config;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "bootstrap", description = "Prepare the account and region for CDK, once, with the pinned CDK CLI.")
public final class BootstrapCommand extends CdkCommand {
    @Override
    void runIn(Config config, Path assembly) throws IOException, InterruptedException {
        // Given no environment, the CLI bootstraps the one that the assembly's stacks are in.
        cdk(config, assembly, List.of("bootstrap"));
        out().println("Next: " + sibling("doctor") + ", then " + sibling("deploy"));
    }
}
