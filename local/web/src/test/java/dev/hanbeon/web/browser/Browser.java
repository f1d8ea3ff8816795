package dev.hanbeon.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.FluentWait;

/**
 * A person at a browser: {@code @RegisterExtension final Browser browser = new Browser()}. Each test starts in English
 * at desktop width with no cookies, and fails if a script throws or a page breaks its content security policy. Elements
 * are named by CSS selectors, and every step waits for its element.
 */
public final class Browser implements BeforeEachCallback, AfterEachCallback {
    private static final Duration PATIENCE = Duration.ofSeconds(45);
    private static final Duration POLL = Duration.ofMillis(50);

    private ChromeDriver driver;

    @Override
    public void beforeEach(ExtensionContext context) {
        driver = Chromium.driver();
        driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
        speak("en");
        useDesktop();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (driver != null) {
            driver.get("about:blank");
            assertThat(complaints()).as("the browser's console").isEmpty();
        }
    }

    public ChromeDriver driver() {
        return driver;
    }

    /** Sets {@code Accept-Language}. */
    public void speak(String language) {
        driver.executeCdpCommand(
                "Emulation.setUserAgentOverride", Map.of("userAgent", "Chromium", "acceptLanguage", language));
    }

    public void useDesktop() {
        resize(1360, 900);
    }

    public void usePhone() {
        resize(375, 740);
    }

    public void open(URI url) {
        driver.get(url.toString());
    }

    public URI url() {
        return URI.create(driver.getCurrentUrl());
    }

    public WebElement find(String selector) {
        return until(selector, () -> driver.findElement(By.cssSelector(selector)));
    }

    public void click(String selector) {
        clickWhenEnabled(By.cssSelector(selector));
    }

    /** Clicks the button, link, label or summary that reads exactly so. */
    public void press(String text) {
        clickWhenEnabled(By.xpath(
                "//*[self::button or self::a or self::label or self::summary][normalize-space()=\"" + text + "\"]"));
    }

    public void type(String selector, String text) {
        WebElement field = find(selector);
        field.clear();
        field.sendKeys(text);
    }

    public String text(String selector) {
        return until(
                selector, () -> driver.findElement(By.cssSelector(selector)).getText());
    }

    /** What matches now, which may be nothing. */
    public List<String> texts(String selector) {
        return until(
                selector,
                () -> driver.findElements(By.cssSelector(selector)).stream()
                        .map(WebElement::getText)
                        .toList());
    }

    public void awaitText(String selector, String part) {
        await("\"" + part + "\" in " + selector, () -> texts(selector).stream().anyMatch(text -> text.contains(part)));
    }

    public void await(String what, BooleanSupplier holds) {
        until(what, holds::getAsBoolean);
    }

    public boolean scrollsSideways() {
        return (Boolean) driver.executeScript(
                "return document.documentElement.scrollWidth > document.documentElement.clientWidth");
    }

    /** Writes a PNG of the whole page. */
    public void screenshot(Path file) {
        Object width = driver.executeScript("return innerWidth");
        Object height = driver.executeScript("return document.documentElement.scrollHeight");
        Map<String, Object> page = Map.of("x", 0, "y", 0, "width", width, "height", height, "scale", 1);
        Object png = driver.executeCdpCommand(
                        "Page.captureScreenshot", Map.of("captureBeyondViewport", true, "clip", page))
                .get("data");
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.write(file, Base64.getDecoder().decode((String) png));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The console's warnings and errors since the last look. An error status is often what a test is after. */
    public List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    private void clickWhenEnabled(By target) {
        await(
                target + " to be clickable",
                () -> driver.findElements(target).stream()
                        .filter(element -> element.isDisplayed() && element.isEnabled())
                        .findFirst()
                        .map(element -> {
                            element.click();
                            return true;
                        })
                        .orElse(false));
    }

    private void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    private <T> T until(String what, Supplier<T> attempt) {
        return new FluentWait<>(driver)
                .withTimeout(PATIENCE)
                .pollingEvery(POLL)
                // A page that is loading or refreshing itself takes elements away in mid-step.
                .ignoring(WebDriverException.class)
                .withMessage(() -> what + " at " + driver.getCurrentUrl() + ", which reads:\n"
                        + driver.executeScript("return document.body.innerText"))
                .until(unused -> attempt.get());
    }
}
