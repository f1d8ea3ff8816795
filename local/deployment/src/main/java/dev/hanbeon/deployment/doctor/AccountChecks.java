package dev.hanbeon.deployment.doctor;

import dev.hanbeon.config.Services;
import dev.hanbeon.config.Config;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.wallet.setup.Setup;
import dev.hanbeon.wallet.setup.SetupReader;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;
import software.amazon.awssdk.services.secretsmanager.model.InvalidRequestException;
import software.amazon.awssdk.services.secretsmanager.model.ResourceNotFoundException;
import software.amazon.awssdk.services.ssm.SsmClient;
import software.amazon.awssdk.services.ssm.model.ParameterNotFoundException;
import software.amazon.awssdk.services.sts.StsClient;
import software.amazon.awssdk.services.sts.model.GetCallerIdentityResponse;
import software.amazon.awssdk.services.sts.model.StsException;

/** The doctor's checks of the AWS account. */
record AccountChecks(Config config, AwsAccess aws) {
    private static final String BOOTSTRAP_PARAMETER = "/cdk-bootstrap/hnb659fds/version";

    /** Deploying needs 6. The lookup role, with which the CLI reads what is deployed, needs 8. */
    private static final int BOOTSTRAP_VERSION = 8;

    /** Copies of the HTTP functions that should still find room when every background function is busy. */
    private static final int ROOM_FOR_BUYERS = 20;

    private static final Pattern SECRET_KEY = Pattern.compile("(test|live)_g?sk_[!-~]+");

    Finding credentials() {
        try {
            aws.credentials().resolveCredentials();
        } catch (RuntimeException e) {
            // The chain's own message lists every place that it tried, over a thousand characters.
            return Finding.fail(
                    "No AWS credentials were found, or they have expired. Run aws configure or aws sso login,"
                            + " and set AWS_PROFILE if the profile is not the default one.");
        }
        GetCallerIdentityResponse caller;
        try (StsClient sts = aws.client(StsClient.builder(), config.region())) {
            caller = sts.getCallerIdentity();
        } catch (StsException e) {
            return Finding.fail("AWS refuses these credentials in " + config.region() + " ("
                    + e.awsErrorDetails().errorCode()
                    + "). Renew them, and check that the account has enabled the region.");
        }
        if (config.account() != null && !config.account().equals(caller.account())) {
            return Finding.fail(
                    "These credentials are for account " + caller.account() + ", but the config's account is "
                            + config.account() + ". Set AWS_PROFILE, or correct the config.");
        }
        return Finding.ok(caller.arn() + " is accepted in " + config.region() + ".");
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
                + Services.of(config).stream()
                        .flatMap(service -> service.functions().stream())
                        .mapToInt(function -> mostCopies(function.trigger()))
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
            return Services.of(config).stream()
                    .mapToInt(service -> service.consumers().isEmpty() ? 0 : config.maxConcurrency())
                    .sum();
        }
        if (trigger instanceof Trigger.TableStream) {
            return config.relaysPerShard();
        }
        return trigger instanceof Trigger.OnEvent<?> ? config.maxConcurrency() : 1;
    }

    Finding tossSecret() {
        return secret(config.tossSecret(), AccountChecks::judgeTossKey);
    }

    Finding walletSecret(String name) {
        return secret(name, AccountChecks::judgeWallet);
    }

    /** No part of the secret's value goes into a finding. */
    private Finding secret(String name, BiFunction<String, String, Finding> judge) {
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
        return judge.apply(name, value);
    }

    private static Finding judgeWallet(String name, String value) {
        try {
            Setup setup = SetupReader.read(value);
            return Finding.ok(name + " has apps at Google Play: "
                    + setup.google().size() + ", at the App Store: "
                    + setup.apple().size()
                    + (setup.grantsSandbox() ? ". Free test purchases GET POINTS." : ". Test purchases are refused."));
        } catch (IllegalArgumentException e) {
            return Finding.fail(name + " is wrong: " + e.getMessage() + " See docs/wallet.md.");
        }
    }

    private static Finding judgeTossKey(String name, String value) {
        Matcher key = SECRET_KEY.matcher(value);
        if (key.matches()) {
            return Finding.ok(name
                    + (key.group(1).equals("live") ? " holds a LIVE key: charges are real." : " holds a test key."));
        }
        if (value.startsWith("{")) {
            return Finding.fail(name + " holds JSON. Store the key alone, as plain text.");
        }
        return Finding.fail(
                name + (value.matches("(test|live)_g?ck_.*") ? " holds the client key" : " holds no Toss secret key")
                        + ". Store the one that starts with test_sk_, live_sk_, test_gsk_ or live_gsk_.");
    }
}
