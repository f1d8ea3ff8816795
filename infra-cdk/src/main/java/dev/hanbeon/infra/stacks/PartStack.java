package dev.hanbeon.infra.stacks;

import dev.hanbeon.config.Config;
import dev.hanbeon.infra.names.Names;
import io.github.cdklabs.cdknag.NagPackSuppression;
import io.github.cdklabs.cdknag.NagSuppressions;
import java.util.List;
import software.amazon.awscdk.App;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.Environment;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.StackProps;
import software.constructs.IConstruct;

/** What every stack of a deployment shares. */
public abstract class PartStack extends Stack {
    final Config config;
    final Names names;

    PartStack(App app, Config config, String part, String description) {
        super(
                app,
                config.stackName(part),
                StackProps.builder()
                        .description("Hanbeon: " + description)
                        .env(Environment.builder()
                                .account(config.account())
                                .region(config.region())
                                .build())
                        .build());
        this.config = config;
        this.names = new Names(config);
    }

    /** Of a resource in this account and region. */
    final String arn(String awsService, String resource) {
        return String.join(":", "arn", getPartition(), awsService, config.region(), getAccount(), resource);
    }

    final void output(String key, String value, String description) {
        CfnOutput.Builder.create(this, key)
                .value(value)
                .description(description)
                .build();
    }

    /** Lets one cdk-nag finding pass. The reason ends up in the template, beside the resource. */
    static void suppress(IConstruct resource, String rule, String reason) {
        suppress(
                resource,
                NagPackSuppression.builder()
                        .id("AwsSolutions-" + rule)
                        .reason(reason)
                        .build());
    }

    static void suppress(IConstruct resource, NagPackSuppression suppression) {
        NagSuppressions.addResourceSuppressions(resource, List.of(suppression));
    }
}
