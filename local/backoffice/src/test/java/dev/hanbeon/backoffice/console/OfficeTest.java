package dev.hanbeon.backoffice.console;

import dev.hanbeon.stack.scenarios.Shop;
import dev.hanbeon.stack.testing.TestStack;
import org.junit.jupiter.api.AfterEach;

/** Gives each test an {@link Office} of its own. */
abstract class OfficeTest {
    final Office office;
    final TestStack stack;
    final Shop shop;
    final Visitor visitor;

    OfficeTest() {
        this(new Office());
    }

    OfficeTest(Office office) {
        this.office = office;
        stack = office.stack;
        shop = office.shop;
        visitor = office.visitor;
    }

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
