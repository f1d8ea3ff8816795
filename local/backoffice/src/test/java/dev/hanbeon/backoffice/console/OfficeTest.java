package dev.hanbeon.backoffice.console;

import dev.hanbeon.stack.scenarios.Shop;
import dev.hanbeon.stack.testing.TestStack;
import org.junit.jupiter.api.AfterEach;

/** Gives each test an {@link Office} of its own. */
abstract class OfficeTest {
    final Office office = new Office();
    final TestStack stack = office.stack;
    final Shop shop = office.shop;
    final Visitor visitor = office.visitor;

    @AfterEach
    void close() {
        office.close();
    }

    /** Opens a job's page until the job has ended. */
    Visitor.Seen finished(Visitor.Seen job) {
        return job.text().contains("It goes on") || job.text().contains("작업은 계속")
                ? finished(visitor.open(job.url.toString()))
                : job;
    }
}
