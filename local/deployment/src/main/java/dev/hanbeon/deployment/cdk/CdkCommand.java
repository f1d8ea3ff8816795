package dev.hanbeon.deployment.cdk;

import dev.hanbeon.config.Config;
import dev.hanbeon.deployment.ConfiguredCommand;
import dev.hanbeon.terminal.UserError;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Parameters;

/** Synthesizes into a folder of its own, so that nothing stale is ever deployed, and hands that to the CDK CLI. */
abstract class CdkCommand extends ConfiguredCommand {
    @Parameters(paramLabel = "CDK_ARGUMENT", description = "After --, passed on to the CDK CLI.")
    List<String> extraArguments = List.of();

    /** @param assembly an empty folder, removed afterwards */
    abstract void runIn(Config config, Path assembly) throws IOException, InterruptedException;

    @Override
    protected final int run() throws IOException, InterruptedException {
        Config config = config();
        Path assembly = Files.createTempDirectory("hanbeon-cdk-");
        // It holds copies of the jars, and Ctrl-C at one of the CLI's questions skips the finally block.
        Thread onCtrlC = new Thread(() -> remove(assembly));
        Runtime.getRuntime().addShutdownHook(onCtrlC);
        try {
            runIn(config, assembly);
        } finally {
            remove(assembly);
        }
        return 0;
    }

    private static synchronized void remove(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException e) {
            // It is gone already, or is left to the system with its other temporary files.
        }
    }

    /** The CLI shares our terminal, where it shows its progress and asks its questions. */
    final void cdk(Config config, Path assembly, List<String> arguments) throws IOException, InterruptedException {
        String cdk = workstation.cdk();
        if (cdk == null) {
            throw new UserError("The launcher installs the CDK CLI: use " + sibling(spec.name()));
        }
        out().println("Synthesizing stage " + config.stage() + " for " + config.region() + " from " + configFile()
                + ".");
        workstation.synthesizer().write(config, assembly);
        List<String> command = new ArrayList<>(List.of(cdk));
        command.addAll(arguments);
        command.addAll(List.of("--app", assembly.toString(), "--no-notices", "--no-lookups", "--no-version-reporting"));
        command.addAll(extraArguments);
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(workstation.directory().toAbsolutePath().toFile())
                .inheritIO();
        process.environment().put("CDK_DISABLE_CLI_TELEMETRY", "true");
        // The CLI asks STS in its default region who we are, whatever region the stacks are in.
        process.environment().put("AWS_REGION", config.region());
        int status = process.start().waitFor();
        if (status != 0) {
            throw new UserError(
                    "cdk " + arguments.get(0) + " ended with exit code " + status + "; its reason is above. "
                            + sibling("doctor") + " checks the usual causes. It is safe to run this again.");
        }
    }
}
