package dev.hanbeon.platform.run;

import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Port;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.http.Endpoint;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.DeadMessage;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Queue;
import dev.hanbeon.platform.ports.Secrets;
import dev.hanbeon.platform.store.Row;
import java.util.List;

/** Runs a declared function once. Lambda, the local stack and the fault simulator all come through here. */
public final class Invoke {
    private Invoke() {}

    /** Always answers: a failure becomes a problem. */
    public static Response http(FunctionSpec function, Ports ports, Request request) {
        return Endpoint.serve(declared(function, ports), ((Trigger.Http) function.trigger()).routes(), request);
    }

    /** Returns the ids of the messages that must stay on the queue. */
    public static List<String> messages(FunctionSpec function, Ports ports, List<Queue.Message> messages) {
        return Delivery.run(declared(function, ports), (Trigger.OnEvent<?>) function.trigger(), messages);
    }

    /** Returns the ids of the dead letters that must stay on their queue. */
    public static List<String> deadLetters(FunctionSpec function, Ports ports, List<DeadMessage> messages) {
        return Drain.run(declared(function, ports), (Trigger.DeadLetters) function.trigger(), messages);
    }

    /** Throws if the batch should be retried. */
    public static void stream(FunctionSpec function, Ports ports, List<Row> inserted) {
        ((Trigger.TableStream) function.trigger()).handler().accept(declared(function, ports), inserted);
    }

    public static void schedule(FunctionSpec function, Ports ports) {
        Sweep.run(declared(function, ports), function.name(), (Trigger.Schedule) function.trigger());
    }

    /** An undeclared port fails here as the function's role would make it fail on AWS. */
    private static Ports declared(FunctionSpec function, Ports all) {
        return new Ports(
                new DeclaredTable(function, all.store()),
                function.ports().contains(Port.BUS) ? all.bus() : new Undeclared(function, Port.BUS),
                new DeclaredQueues(function, all.queue()),
                function.ports().contains(Port.TOSS) || function.ports().contains(Port.STORES)
                        ? all.transport()
                        : new Undeclared(function, Port.TOSS),
                name -> {
                    Port needed = name.equals(Secrets.WALLET) ? Port.STORES : Port.TOSS;
                    return (function.ports().contains(needed) ? all.secrets() : new Undeclared(function, needed))
                            .get(name);
                },
                all.clock(),
                all.sleeper(),
                all.ids(),
                all.deadline(),
                all.metrics(),
                all.log(),
                all.settings());
    }
}
