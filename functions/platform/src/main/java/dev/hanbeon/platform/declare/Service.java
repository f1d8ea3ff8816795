package dev.hanbeon.platform.declare;

import java.util.List;

/** A service: one table, one dead-letter queue, and these functions. */
public record Service(String name, List<FunctionSpec> functions) {
    public Service {
        functions = List.copyOf(functions);
        if (functions.stream().map(FunctionSpec::name).distinct().count() < functions.size()) {
            throw new IllegalArgumentException(name + " declares two functions with one name");
        }
    }

    public FunctionSpec function(String functionName) {
        return functions.stream()
                .filter(function -> function.name().equals(functionName))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " has no function " + functionName));
    }

    /** The providers that its functions call. */
    public List<Provider> providers() {
        return functions.stream()
                .flatMap(function -> function.providers().stream())
                .distinct()
                .toList();
    }

    /** The functions that have a queue, each named as in {@code payment/on-order-payable}. */
    public List<String> consumers() {
        return functions.stream()
                .filter(function -> function.trigger() instanceof Trigger.OnEvent<?>)
                .map(function -> name + "/" + function.name())
                .toList();
    }
}
