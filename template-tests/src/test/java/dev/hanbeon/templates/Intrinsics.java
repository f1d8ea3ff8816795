package dev.hanbeon.templates;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.hanbeon.contracts.json.Json;
import java.util.Map;

/** Evaluates intrinsic functions as CloudFormation would, so that tests compare names and ARNs. A dangling one fails. */
record Intrinsics(Map<String, JsonNode> templates, String region, String account) {
    JsonNode resolve(String stack, JsonNode node) {
        if (node.isArray()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(node.valueStream().map(item -> resolve(stack, item)).toList());
        }
        if (!node.isObject()) {
            return node;
        }
        ObjectNode resolved = Json.object();
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            JsonNode value = resolve(stack, field.getValue());
            if (field.getKey().equals("Ref") || field.getKey().startsWith("Fn::")) {
                return call(stack, field.getKey(), value);
            }
            resolved.set(field.getKey(), value);
        }
        return resolved;
    }

    String arn(String service, String resource) {
        return "arn:aws:" + service + ":" + region + ":" + account + ":" + resource;
    }

    String ref(String stack, String id) {
        if (id.startsWith("AWS::")) {
            return requireNonNull(
                    Map.of(
                                    "AWS::Partition",
                                    "aws",
                                    "AWS::AccountId",
                                    account,
                                    "AWS::Region",
                                    region,
                                    "AWS::URLSuffix",
                                    "amazonaws.com")
                            .get(id),
                    id);
        }
        return switch (declared(stack, id).path("Type").asText()) {
            case "AWS::SQS::Queue" ->
                "https://sqs." + region + ".amazonaws.com/" + account + "/" + property(stack, id, "QueueName");
            case "AWS::Lambda::Function" -> property(stack, id, "FunctionName");
            case "AWS::Lambda::Alias" ->
                arn("lambda", "function:" + property(stack, id, "FunctionName") + ":" + property(stack, id, "Name"));
            case "AWS::SNS::Topic" -> arn("sns", property(stack, id, "TopicName"));
            case "AWS::Events::EventBus" -> property(stack, id, "Name");
            default -> id;
        };
    }

    String attribute(String stack, String id, String name) {
        return switch (declared(stack, id).path("Type").asText() + "." + name) {
            case "AWS::SQS::Queue.Arn" -> arn("sqs", property(stack, id, "QueueName"));
            case "AWS::DynamoDB::Table.Arn" -> arn("dynamodb", "table/" + id);
            case "AWS::DynamoDB::Table.StreamArn" -> arn("dynamodb", "table/" + id + "/stream/1");
            default -> stack + "/" + id + "." + name;
        };
    }

    private JsonNode call(String stack, String function, JsonNode args) {
        return switch (function) {
            case "Ref" -> TextNode.valueOf(ref(stack, args.asText()));
            case "Fn::GetAtt" ->
                TextNode.valueOf(
                        attribute(stack, args.get(0).asText(), args.get(1).asText()));
            case "Fn::Join" -> TextNode.valueOf(String.join(args.get(0).asText(), Resource.textsOf(args.get(1))));
            case "Fn::Sub" -> TextNode.valueOf(args.asText().replace("${AWS::AccountId}", account));
            case "Fn::Split" ->
                Json.tree(Json.write(args.get(1).asText().split(args.get(0).asText(), -1)));
            case "Fn::Select" -> args.get(1).get(args.get(0).asInt());
            case "Fn::ImportValue" -> imported(args.asText());
            default -> throw new AssertionError("The tests do not know " + function);
        };
    }

    private JsonNode imported(String name) {
        for (Map.Entry<String, JsonNode> template : templates.entrySet()) {
            for (JsonNode output : template.getValue().path("Outputs")) {
                if (output.at("/Export/Name").asText().equals(name)) {
                    return resolve(template.getKey(), output.get("Value"));
                }
            }
        }
        throw new AssertionError("No stack exports " + name);
    }

    private String property(String stack, String id, String name) {
        return resolve(stack, declared(stack, id).at("/Properties/" + name)).asText();
    }

    private JsonNode declared(String stack, String id) {
        return requireNonNull(templates.get(stack).path("Resources").get(id), stack + " has no resource " + id);
    }
}
