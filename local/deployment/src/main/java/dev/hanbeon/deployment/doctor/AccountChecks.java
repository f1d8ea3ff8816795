package dev.hanbeon.deployment.doctor;

import dev.hanbeon.config.Config;
import dev.hanbeon.deployment.AwsAccess;
import dev.hanbeon.platform.declare.Provider;
import dev.hanbeon.platform.declare.Trigger;
import java.util.Objects;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.awssdk.services.secretsmanager.model.InvalidRequestException;
import software.amazon.awssdk.services.secretsmanager.model.ResourceNotFoundException;
import software.amazon.awssdk.services.ssm.SsmClient;
import software.amazon.awssdk.services.ssm.model.ParameterNotFoundException;
import software.amazon.awssdk.services.sts.model.GetCallerIdentityResponse;
import software.amazon.awssdk.services.sts.model.StsException;

/** The doctor's checks of the AWS account. */
record AccountChecks(Config config, AwsAccess aws) {
    private static final String BOOTSTRAP_PARAMETER = "/cdk-bootstrap/hnb659fds/version";

    /** Deploying needs 6. The lookup role, with which the CLI reads what is deployed, needs 8. */
    private static final int BOOTSTRAP_VERSION = 8;

    /** Copies of the HTTP functions that should still find room when every background function is busy. */
    private static final int ROOM_FOR_BUYERS = 20;

    Finding credentials() {
        return aws.lackOfCredentials().map(Finding::fail).orElseGet(this::identity);
    }

    private Finding identity() {
        try {
            GetCallerIdentityResponse caller = aws.identity(config);
            return AwsAccess.wrongAccount(config, caller)
                    .map(Finding::fail)
                    .orElseGet(() -> Finding.ok(caller.arn() + " is accepted in " + config.region() + "."));
        } catch (StsException e) {
            return Finding.fail("AWS refuses these credentials in " + config.region() + " ("
                    + e.awsErrorDetails().errorCode()
                    + "). Renew them, and check that the account has enabled the region.");
        }
    }

    Finding bootstrap(String remedy) {
        try (SsmClient ssm = aws.client(SsmClient.builder(), config.region())) {
            String version = ssm.getParameter(get -> get.name(BOOTSTRAP_PARAMETER))
                    .parameter()
                    .value();
            return version.matches("\\d{1,9}") && Integer.parseInt(version) >= BOOTSTRAP_VERSION
                    ? Finding.ok("Version " + version + ".")
                    : Finding.fail("Version " + version + " is older than " + BOOTSTRAP_VERSION + ". Run " + remedy);
        } catch (ParameterNotFoundException e) {
            return Finding.fail("CDK is not set up in " + config.region() + ". Run " + remedy);
        }
    }

    Finding concurrency() {
        int unreserved;
        try (LambdaClient lambda = aws.client(LambdaClient.builder(), config.region())) {
            unreserved = lambda.getAccountSettings().accountLimit().unreservedConcurrentExecutions();
        }
        int needed = ROOM_FOR_BUYERS
                + config.services().stream()
                        .flatMap(service -> service.onLambda().functions().stream())
                        .mapToInt(function -> function.copies(config.settings(), mostCopies(function.trigger())))
                        .sum();
        return unreserved >= needed
                ? Finding.ok(unreserved + " Lambda executions may run at once.")
                : Finding.fail(
                        "Only " + unreserved + " Lambda executions may run at once, so background work can crowd out"
                                + " buyers. In Service Quotas, raise Lambda's \"Concurrent executions\" to " + needed
                                + " or more (1000 is usual). You can deploy and try it out meanwhile.");
    }

    /** The limit is for each queue, and a drain reads the dead-letter queue of every service that has consumers. */
    private int mostCopies(Trigger trigger) {
        if (trigger instanceof Trigger.DeadLetters) {
            return config.services().stream()
                    .mapToInt(service -> service.consumers().isEmpty() ? 0 : config.maxConcurrency())
                    .sum();
        }
        if (trigger instanceof Trigger.TableStream) {
            return config.relaysPerShard();
        }
        return trigger instanceof Trigger.OnEvent<?> || trigger instanceof Trigger.SharedQueue
                ? config.maxConcurrency()
                : 1;
    }

    /** No part of the secret's value goes into a finding. */
    Finding secret(Provider provider) {
        String name = config.secretOf(provider);
        String value;
        try (SecretsManagerClient secrets = aws.client(SecretsManagerClient.builder(), config.region())) {
            value = Objects.toString(
                            secrets.getSecretValue(get -> get.secretId(name)).secretString(), "")
                    .strip();
            String encryptionKey =
                    secrets.describeSecret(describe -> describe.secretId(name)).kmsKeyId();
            if (encryptionKey != null && !encryptionKey.endsWith("alias/aws/secretsmanager")) {
                return Finding.fail(name
                        + " is encrypted with a key that the functions are not allowed to use. Run aws secretsmanager"
                        + " update-secret --region " + config.region() + " --secret-id " + name
                        + " --kms-key-id alias/aws/secretsmanager");
            }
        } catch (ResourceNotFoundException e) {
            return Finding.fail(
                    name + " has no value in " + config.region() + ". Run aws secretsmanager create-secret --region "
                            + config.region() + " --name " + name + " --secret-string file://FILE_WITH_THE_KEY");
        } catch (InvalidRequestException e) {
            return Finding.fail(name + " cannot be read. If it is being deleted, restore it: "
                    + e.awsErrorDetails().errorMessage());
        }
        try {
            return Finding.ok(name + " " + provider.secret().describe().apply(value));
        } catch (IllegalArgumentException e) {
            return Finding.fail(name + " " + e.getMessage());
        }
    }
}
