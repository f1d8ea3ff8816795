package dev.hanbeon.showcase.shop.faults;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.stack.cloud.Lambda;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Makes a race certain: two functions that ask a provider about one thing go on only once both have its answer. */
public final class Meeting {
    private static final long PATIENCE_SECONDS = 10;

    private final String subject;
    private final Set<String> arrived = ConcurrentHashMap.newKeySet();
    private final CountDownLatch both = new CountDownLatch(2);
    private volatile boolean missed;

    Meeting(String subject) {
        this.subject = subject;
    }

    public boolean tookPlace() {
        return both.getCount() == 0 && !missed;
    }

    void answered(Lambda caller, Transport.Call call) {
        if (call.uri().getPath().contains(subject) && arrived.add(caller.name())) {
            both.countDown();
            try {
                if (!both.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                    missed = true;
                }
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
