package dev.hanbeon.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.aws.sdk.AwsClients;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.settings.WebhookEndpoint;
import dev.hanbeon.services.Services;
import dev.hanbeon.stack.LocalWebhook;
import dev.hanbeon.stack.backend.Backend;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.scenarios.HttpWorld;
import java.net.BindException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import software.amazon.awssdk.services.sqs.SqsClient;

/** The stack on moto, with every SDK call recorded and open to meddling. */
final class MotoWorld implements AutoCloseable {
    final Wire wire = new Wire();
    final EmulatedDeployment deployment;
    final SdkCalls calls;
    final Roles roles;
    final SqsClient sqs;
    final HttpWorld world;
    Backend backend;

    MotoWorld() throws BindException {
        this(Services.CHECKOUT, Prerequisites.deploymentOnMoto(), List.of());
    }

    static MotoWorld of(List<Service> services) throws BindException {
        return new MotoWorld(
                services,
                EmulatedDeployment.into(Prerequisites.moto().url(), Prerequisites.templates(), services),
                List.of());
    }

    /** @param endpoints named as in the templates: {@code local} or {@code shop} */
    static MotoWorld with(List<LocalWebhook> endpoints) throws BindException {
        Settings settings = Settings.DEFAULTS.withWebhooks(endpoints.stream()
                .map(one -> WebhookEndpoint.of(one.name(), one.url(), WebhookEndpoint.EVENTS))
                .toList());
        List<Service> services = Service.allUnder(settings, Services.CHECKOUT);
        return new MotoWorld(
                services,
                EmulatedDeployment.into(Prerequisites.moto().url(), Prerequisites.templates(), services),
                endpoints);
    }

    private MotoWorld(List<Service> deployed, EmulatedDeployment deployment, List<LocalWebhook> endpoints)
            throws BindException {
        this.deployment = deployment;
        calls = new SdkCalls(deployment);
        roles = new Roles(deployment);
        Emulator moto = Prerequisites.moto();
        AwsClients plain = moto.clients();
        sqs = plain.sqs();
        Map<Lambda, AwsClients> clients = new ConcurrentHashMap<>();
        Function<Lambda, AwsClients> clientsOf = lambda -> clients.computeIfAbsent(
                lambda,
                unused -> plain.withHttp(wire.clientFor(lambda, plain.http()))
                        .withInterceptors(List.of(calls.recorderFor(lambda))));
        world = new HttpWorld(
                deployed,
                (services, environment, clock, faults) -> {
                    backend = new AwsBackend(moto, deployment, clientsOf, environment, clock, faults).start();
                    return backend;
                },
                Faults.NONE,
                endpoints);
    }

    Lambda lambda(String name) {
        return deployment.functions().keySet().stream()
                .filter(lambda -> lambda.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    void assertEveryCallWasWithinItsRole() {
        assertThat(calls.seen())
                .isNotEmpty()
                .filteredOn(access -> !roles.allow(access))
                .isEmpty();
    }

    @Override
    public void close() {
        world.close();
        sqs.close();
    }
}
