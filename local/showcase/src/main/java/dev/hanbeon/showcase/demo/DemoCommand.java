package dev.hanbeon.showcase.demo;

import dev.hanbeon.terminal.TerminalCommand;
import java.net.BindException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        description =
                "Play nine checkouts and two store purchases, most of which go wrong, then compare our books with Toss's.")
public final class DemoCommand extends TerminalCommand implements Callable<Integer> {
    @Override
    public Integer call() throws BindException {
        try (Demo demo = new Demo(out(), err())) {
            return demo.play();
        }
    }
}
