package dev.hanbeon.deployment.verify;

import dev.hanbeon.backoffice.connection.ApiOptions;
import dev.hanbeon.backoffice.connection.ApiTarget;
import dev.hanbeon.config.Outputs;
import dev.hanbeon.deployment.AwsAccess;
import dev.hanbeon.deployment.Polling;
import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.terminal.TerminalCommand;
import java.time.Duration;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import software.amazon.awssdk.services.cloudwatch.CloudWatchClient;

@Command(name = "verify", description = "Send an order through without a charge, and fire a test alarm.")
public final class VerifyCommand extends TerminalCommand implements Runnable {
    @Mixin
    ApiOptions api = new ApiOptions();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "How long to wait for each hop. Default: 90.")
    int timeout = 90;

    @Option(
            names = "--alarm",
            paramLabel = "NAME",
            description = "The alarm to fire. Default: the TestAlarmName that deploy saved.")
    @Nullable
    String alarm;

    @Override
    public void run() {
        if (timeout < 1) {
            throw mistake("--timeout must be at least 1");
        }
        ApiTarget target = api.target();
        out().println("Verifying " + target.url());
        Polling eachHop = new Polling(Duration.ofSeconds(timeout), InstantSource.system(), Sleeper.REAL);
        new TrialOrder(target.client(), out(), eachHop).run();
        String region = target.region();
        String name = alarm != null
                ? alarm
                : target.outputs().path(Outputs.TEST_ALARM_NAME).textValue();
        if (region == null) {
            out().println("SKIP  the test alarm: the local stack has no CloudWatch");
        } else if (name == null) {
            out().println(
                            "SKIP  the test alarm: no deploy saved its name here. Give --alarm with the stack output TestAlarmName");
        } else {
            try (CloudWatchClient cloudWatch = AwsAccess.usual().client(CloudWatchClient.builder(), region)) {
                TrialAlarm.fire(cloudWatch, name, out(), Sleeper.REAL);
            }
        }
    }
}
