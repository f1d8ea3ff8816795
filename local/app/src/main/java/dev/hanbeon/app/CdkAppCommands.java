package dev.hanbeon.app;

import dev.hanbeon.terminal.UserError;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Puts the CDK app's commands in the help and in completion. The launcher sends them to that program. */
abstract class CdkAppCommands implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    CommandSpec spec;

    @Option(names = "--config", paramLabel = "FILE")
    @Nullable
    Path config;

    @Override
    public void run() {
        throw new UserError("The launcher runs this command: use ./hanbeon " + spec.name());
    }

    @Command(name = "synth", description = "Write the CloudFormation templates. It needs no AWS account.")
    static final class Synth extends CdkAppCommands {
        @Option(names = "--out", paramLabel = "DIR")
        @Nullable
        Path out;

        @Option(names = "--with-wallet")
        boolean withWallet;
    }

    @Command(name = "doctor", description = "Check what breaks first deploys. It only reads.")
    static final class Doctor extends CdkAppCommands {}

    @Command(name = "bootstrap", description = "Prepare the account and region for CDK, once.")
    static final class Bootstrap extends CdkAppCommands {}

    @Command(name = "deploy", description = "Deploy to your AWS account with the pinned CDK CLI.")
    static final class Deploy extends CdkAppCommands {}

    @Command(name = "destroy", description = "Remove the deployment's stacks. Its tables stay.")
    static final class Destroy extends CdkAppCommands {}
}
