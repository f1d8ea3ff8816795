package dev.hanbeon.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class HanbeonTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(String... args) {
        return Hanbeon.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }

    @Test
    void versionIsFilledInFromThePom() {
        assertThat(run("--version")).isZero();
        assertThat(out.toString()).matches("hanbeon \\d+\\.\\d+\\.\\d+\\S*\\R");
    }

    @Test
    void helpListsTheCommandThatTheLauncherRunsItself() {
        assertThat(run("--help")).isZero();
        assertThat(out.toString()).containsPattern("(?m)^  test +Install");
    }

    @Test
    void aDeploymentCommandHasItsRealFlagsWithoutTheCdkApp() {
        assertThat(run("deploy", "--help")).isZero();
        assertThat(out.toString()).contains("--config", "--yes", "CDK_ARGUMENT");
    }

    @Test
    void aUsageMistakeIsOneLineWithExitCodeTwo() {
        assertThat(run("주문")).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains("주문", "./hanbeon --help");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void aUserErrorIsOneLineWithExitCodeOne() {
        assertThat(run("test")).isEqualTo(1);
        assertThat(err.toString()).hasLineCount(1).startsWith("hanbeon: ");
    }

    @Test
    void completionCoversTheRootCommand() {
        assertThat(run("completion")).isZero();
        assertThat(out.toString()).contains("complete -F _complete_hanbeon", "_picocli_hanbeon_test");
    }
}
