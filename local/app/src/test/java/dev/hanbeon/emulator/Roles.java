package dev.hanbeon.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Judges an access by the function's synthesized role, as IAM would. It refuses to guess at syntax it does not know. */
record Roles(EmulatedDeployment deployment) {
    boolean allow(SdkCalls.Access access) {
        Template.Resource function = deployment.functions().get(access.lambda());
        assertThat(function)
                .as("the function %s in the templates", access.lambda())
                .isNotNull();
        Template.Resource role = deployment
                .provisioned()
                .target(function.template(), function.properties().path("Role"));
        List<String> effects = statementsOf(role)
                .filter(statement -> applies(role.template(), statement, access))
                .map(statement -> statement.path("Effect").asText())
                .toList();
        return effects.contains("Allow") && !effects.contains("Deny");
    }

    private static Stream<JsonNode> statementsOf(Template.Resource role) {
        Stream<JsonNode> attached = role.template()
                .resources()
                .filter(policy -> policy.properties()
                        .path("Roles")
                        .findValuesAsText("Ref")
                        .contains(role.id()))
                .map(Template.Resource::properties);
        return Stream.concat(role.properties().path("Policies").valueStream(), attached)
                .flatMap(policy -> each(policy.at("/PolicyDocument/Statement")));
    }

    private boolean applies(Template template, JsonNode statement, SdkCalls.Access access) {
        assertThat(statement.propertyStream().map(Map.Entry::getKey))
                .isSubsetOf("Sid", "Effect", "Action", "Resource", "Condition");
        return each(statement.path("Action")).anyMatch(action -> matches(action.asText(), access.action()))
                && each(statement.path("Resource"))
                        .anyMatch(resource ->
                                matches(deployment.provisioned().text(template, resource), access.resource()))
                && statement.path("Condition").propertyStream().allMatch(condition -> holds(condition, access));
    }

    private static boolean holds(Map.Entry<String, JsonNode> condition, SdkCalls.Access access) {
        assertThat(condition.getKey()).isIn("StringEquals", "ForAllValues:StringEquals", "ForAnyValue:StringEquals");
        return condition
                .getValue()
                .propertyStream()
                .allMatch(key -> each(key.getValue())
                        .anyMatch(
                                value -> value.asText().equals(access.context().get(key.getKey()))));
    }

    private static boolean matches(String pattern, String text) {
        return text.matches(Pattern.quote(pattern).replace("*", "\\E.*\\Q"));
    }

    private static Stream<JsonNode> each(JsonNode oneOrMany) {
        return oneOrMany.isArray() ? oneOrMany.valueStream() : Stream.of(oneOrMany);
    }
}
