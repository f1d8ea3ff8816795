package dev.hanbeon.web.browser;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** The machine's own Chromium, headless and kept on loopback. One serves the whole JVM, and ends with it. */
final class Chromium {
    private static final String ADVICE = "This test needs Chromium and its driver. Install them and run"
            + " ./hanbeon test, or set HANBEON_CHROMIUM and HANBEON_CHROMEDRIVER to their paths.";
    private static final List<String> ARGUMENTS = List.of(
            "--headless",
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--no-first-run",
            "--disable-quic",
            "--disable-sync",
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");

    /** It warns of every Chromium whose DevTools bindings it lacks. These tests use none. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private static ChromeDriver driver;

    private Chromium() {}

    static synchronized ChromeDriver driver() {
        if (driver == null) {
            driver = start(program("HANBEON_CHROMIUM"), program("HANBEON_CHROMEDRIVER"));
            Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
        }
        return driver;
    }

    /** Given both paths, Selenium never looks for a browser or a driver to download. */
    private static ChromeDriver start(File browser, File chromedriver) {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions().setBinary(browser).addArguments(ARGUMENTS);
        if (System.getProperty("user.name").equals("root")) {
            // Chromium will not start its sandbox as root.
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption("prefs", Map.of("autofill.credit_card_enabled", false));
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver)
                .usingAnyFreePort()
                .build();
        return new ChromeDriver(service, options);
    }

    private static File program(String variable) {
        File program = new File(System.getenv().getOrDefault(variable, ""));
        if (!program.isFile() && "true".equals(System.getenv("CI"))) {
            fail(ADVICE);
        }
        Assumptions.assumeTrue(program.isFile(), ADVICE);
        return program;
    }
}
