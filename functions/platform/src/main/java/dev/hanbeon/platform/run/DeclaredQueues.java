package dev.hanbeon.platform.run;

import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Port;
import dev.hanbeon.platform.ports.Queue;
import dev.hanbeon.platform.ports.Redrive;
import java.time.Duration;

/** The queue port of one function. Its own queue and the redrive are declared apart, and refused apart. */
record DeclaredQueues(FunctionSpec function, Queue all) implements Queue {
    @Override
    public void retryAfter(Message message, Duration delay) {
        behind(Port.QUEUE).retryAfter(message, delay);
    }

    @Override
    public void deadLetter(Message message, Cause cause) {
        behind(Port.QUEUE).deadLetter(message, cause);
    }

    @Override
    public Redrive redrive() {
        return behind(Port.REDRIVE).redrive();
    }

    private Queue behind(Port port) {
        return function.ports().contains(port) ? all : new Undeclared(function, port);
    }
}
