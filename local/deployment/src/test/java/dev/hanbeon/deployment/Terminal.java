package dev.hanbeon.deployment;

import dev.hanbeon.backoffice.cli.BackOfficeRoot;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** What one run of a command gave. */
public record Terminal(int exit, String out, String err) {
    public static final String CONFIG = """
            stage: prod
            region: ap-northeast-2
            alarms: {email: ops@shop.internal}
            secrets: {toss: shop/toss}
            """;

    public static Terminal run(Workstation workstation, List<ConfiguredCommand> commands, String... args) {
        commands.forEach(command -> command.workstation = workstation);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = BackOfficeRoot.with(commands.toArray())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(args);
        return new Terminal(exit, out.toString(), err.toString());
    }
}
