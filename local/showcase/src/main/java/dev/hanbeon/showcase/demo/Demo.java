package dev.hanbeon.showcase.demo;

import dev.hanbeon.client.ApiException;
import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.services.Services;
import dev.hanbeon.showcase.story.LocalBuyer;
import dev.hanbeon.showcase.story.Surprise;
import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.stack.PrintedLog;
import dev.hanbeon.stack.RunningStack;
import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.backend.MovableClock;
import dev.hanbeon.stack.cloud.Crash;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.cloud.Observer;
import dev.hanbeon.stack.cloud.TossTraps;
import java.io.PrintWriter;
import java.net.BindException;

/** Plays the timelines on a stack of its own, then compares the books. */
public final class Demo implements AutoCloseable {
    /** One timeline really waits for Toss's timeout, so it is shorter than a deployment's. */
    private static final Settings SETTINGS =
            Settings.DEFAULTS.with("gatewayTimeoutSeconds", "3").with("depositHours", "24");

    private final PrintWriter out;
    private final MovableClock clock = new MovableClock();
    private final TossTraps traps = new TossTraps();
    /** The clock jumps over back-offs, so that nobody waits for them. */
    private final Faults staged = new Faults() {
        @Override
        public Ports ports(Lambda lambda, Ports ports) {
            return traps.ports(lambda, ports).withSleeper(clock::jump);
        }
    };

    private final RunningStack stack;
    private final TossSimulator toss;
    private final DemoShop shop;

    public Demo(PrintWriter out, PrintWriter err) throws BindException {
        this.out = out;
        Observer errors = new PrintedLog(err, clock, Log.Level.ERROR);
        Observer unstaged = (lambda, level, message, orderId, cause) -> {
            if (!(cause instanceof Crash)) {
                errors.logged(lambda, level, message, orderId, cause);
            }
        };
        stack = new RunningStack(new RunningStack.Options(
                Services.EVERYTHING, 0, EmbeddedBackend::start, SETTINGS, null, clock, unstaged, staged));
        toss = stack.toss().orElseThrow();
        shop = new DemoShop(stack);
    }

    /** Returns the exit code: 0 only if every timeline ended as promised and the books agree. */
    public int play() {
        out.println(
                "The real services, over HTTP, against simulators of Toss and the app stores. Times are simulated (m:ss).");
        try {
            shop.open();
            Narrator narrator = new Narrator(out, clock, toss.books());
            new Timelines(shop, toss, traps, narrator).play();
            new PointsTimeline(shop, toss, traps, narrator).play();
            // The stories so far have had to do without Toss's webhooks.
            stack.sendWebhooks();
            new DepositTimeline(shop, toss, narrator).play();
            LocalBuyer member = LocalBuyer.signIn(shop.admin, "member");
            new WalletTimelines(shop, member.calls(), stack.stores().orElseThrow(), narrator).play();
        } catch (Surprise | ApiException surprise) {
            out.println();
            out.println("FAILED. " + surprise.getMessage() + ".");
            return 1;
        }
        return compareBooks();
    }

    int compareBooks() {
        out.println();
        out.println("Our ledgers beside Toss's books");
        int differences = new BooksComparison(shop, toss.books(), out).print();
        out.println();
        out.println(
                differences == 0
                        ? "The books agree. To try the API yourself: ./hanbeon up"
                        : "FAILED. The books differ.");
        return differences == 0 ? 0 : 1;
    }

    RunningStack stack() {
        return stack;
    }

    @Override
    public void close() {
        stack.close();
    }
}
