package dev.hanbeon.emulator;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.aws.sdk.AwsClients;
import dev.hanbeon.contracts.json.Json;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Output;
import software.amazon.awssdk.services.cloudformation.model.Stack;

/**
 * An emulator's CloudFormation. What an earlier run made is used again, with its data. No stack is ever updated, since
 * moto does that by deleting resources and making them again: new resources go into a stack of their own, and the
 * others are changed in place.
 */
final class EmulatedStacks implements AutoCloseable {
    /** An emulator loads its CloudFormation during the first call, which takes far longer than a function may wait. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final String ADDITION = "--addition-";
    private static final Duration WAITER_PAUSE = Duration.ofMillis(250);
    private static final AwsRequestOverrideConfiguration PATIENTLY = AwsRequestOverrideConfiguration.builder()
            .apiCallAttemptTimeout(PATIENCE)
            .apiCallTimeout(PATIENCE)
            .build();

    private final URI url;
    private final CloudFormationClient client;
    private final ExistingResources resources;

    EmulatedStacks(URI url) {
        this.url = url;
        this.resources = new ExistingResources(AwsClients.forEmulator(url, Emulator.REGION));
        this.client = AwsClients.forEmulator(url, Emulator.REGION)
                .withHttp(UrlConnectionHttpClient.builder()
                        .socketTimeout(PATIENCE)
                        .build())
                .build(CloudFormationClient.builder());
    }

    /** Makes a stack or brings it up to date, and returns its outputs. */
    Map<String, String> ensure(String name, ObjectNode template) {
        try {
            List<String> parts = partsOf(name);
            Map<String, String> outputs = new HashMap<>();
            parts.forEach(part -> outputs.putAll(outputsOf(part)));
            Set<String> held = template.path("Resources")
                    .propertyStream()
                    .map(Map.Entry::getKey)
                    .filter(id -> outputs.containsKey(id + "Ref"))
                    .collect(Collectors.toCollection(LinkedHashSet::new));

            if (held.size() < template.path("Resources").size()) {
                String part = parts.isEmpty() ? name : name + ADDITION + parts.size();
                String body = Json.write(withValues(without(template, held, outputs.keySet()), outputs));
                client.createStack(
                        create -> create.stackName(part).templateBody(body).overrideConfiguration(PATIENTLY));
                outputs.putAll(outputsOf(part));
            }
            for (String id : held) {
                resources.update(
                        id,
                        requireNonNull(outputs.get(id + "Ref")),
                        withValues(template.path("Resources").path(id), outputs));
            }
            return outputs;
        } catch (SdkException e) {
            throw new EmulatorException(
                    "The emulator at " + url + " did not set up the stack " + name + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        resources.close();
        client.close();
    }

    private static ObjectNode without(ObjectNode template, Set<String> resources, Set<String> outputs) {
        ObjectNode rest = template.deepCopy();
        rest.withObject("/Resources").remove(resources);
        rest.withObject("/Outputs").remove(outputs);
        return rest;
    }

    /** Replaces each reference to a resource that exists already, which may be in another part. */
    private static JsonNode withValues(JsonNode json, Map<String, String> outputs) {
        return Template.replacing(
                json,
                node -> Optional.ofNullable(outputs.get(
                        node.has("Ref")
                                ? node.path("Ref").asText() + "Ref"
                                : node.at("/Fn::GetAtt/0").asText()
                                        + node.at("/Fn::GetAtt/1").asText())));
    }

    private List<String> partsOf(String name) {
        return client.describeStacksPaginator(all -> all.overrideConfiguration(PATIENTLY)).stacks().stream()
                .map(Stack::stackName)
                .filter(found -> found.equals(name) || found.startsWith(name + ADDITION))
                .toList();
    }

    private Map<String, String> outputsOf(String stack) {
        return whenCreated(stack).outputs().stream().collect(Collectors.toMap(Output::outputKey, Output::outputValue));
    }

    private Stack whenCreated(String name) {
        return client.waiter()
                .waitUntilStackCreateComplete(
                        describe -> describe.stackName(name).overrideConfiguration(PATIENTLY),
                        waiter -> waiter.backoffStrategyV2(BackoffStrategy.fixedDelayWithoutJitter(WAITER_PAUSE))
                                .maxAttempts(Math.toIntExact(PATIENCE.dividedBy(WAITER_PAUSE))))
                .matched()
                .response()
                .orElseThrow()
                .stacks()
                .get(0);
    }
}
