package dev.hanbeon.showcase.demo;

import java.net.BindException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "demo",
        description =
                "Play seven checkouts and two store purchases, most of which go wrong, then compare our books with Toss's.")
public final class DemoCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    CommandSpec spec;

    @Override
    public Integer call() throws BindException {
        try (Demo demo =
                new Demo(spec.commandLine().getOut(), spec.commandLine().getErr())) {
            return demo.play();
        }
    }
}
