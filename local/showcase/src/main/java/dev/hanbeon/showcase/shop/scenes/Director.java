package dev.hanbeon.showcase.shop.scenes;

import dev.hanbeon.client.ApiException;
import dev.hanbeon.showcase.shop.faults.Controls;
import dev.hanbeon.showcase.shop.faults.Phrase;
import dev.hanbeon.showcase.story.Surprise;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays one scene at a time, since all visitors share one clock and one set of faults. */
public final class Director {
    public enum Title {
        CROSSING,
        ENTRANCES,
        ROUND_TRIP,
        STORE_RACE;

        public String slug() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /**
     * @param played how things stood after each step so far
     * @param surprise why the next step failed, which ends the scene
     */
    public record Progress(
            List<String> steps,
            List<List<Phrase>> played,
            @Nullable String surprise,
            @Nullable String orderId) {
        /** The facts that a step changed. */
        public List<Phrase> newsOf(int step) {
            List<Phrase> before = step == 0 ? List.of() : played.get(step - 1);
            return played.get(step).stream()
                    .filter(fact -> !before.contains(fact))
                    .toList();
        }
    }

    private record Run(
            String visitor,
            Title title,
            Scene scene,
            List<List<Phrase>> played,
            @Nullable String surprise) {
        boolean isOf(Title asked, Stage stage) {
            return title == asked && visitor.equals(stage.buyer().buyerId());
        }

        boolean isOver() {
            return surprise != null || played.size() == scene.steps().size();
        }
    }

    /** Pages read it while a step is under way. */
    private volatile @Nullable Run current;

    public Progress progress(Title title, Stage stage) {
        Run run = current;
        if (run == null || !run.isOf(title, stage)) {
            run = begin(title, stage);
        }
        List<String> steps = run.scene().steps().stream().map(Scene.Step::name).toList();
        return new Progress(steps, run.played(), run.surprise(), run.scene().orderId());
    }

    /**
     * Plays that step if it is the next one, so that a second click does nothing. Returns false while another visitor is
     * in the middle of a scene.
     */
    public synchronized boolean play(Title title, int step, Stage stage) {
        Run run = current;
        if (run != null && !run.visitor().equals(stage.buyer().buyerId()) && !run.isOver()) {
            return false;
        }
        if (step == 0 && (run == null || !run.isOf(title, stage))) {
            clear(stage.controls());
            run = begin(title, stage);
            current = run;
        }
        if (run == null
                || !run.isOf(title, stage)
                || run.isOver()
                || step != run.played().size()) {
            return true;
        }
        try {
            run.scene().steps().get(step).play().run();
            List<List<Phrase>> played = Stream.concat(
                            run.played().stream(), Stream.of(run.scene().facts()))
                    .toList();
            current = new Run(run.visitor(), title, run.scene(), played, null);
        } catch (Surprise | ApiException e) {
            current = new Run(run.visitor(), title, run.scene(), run.played(), e.getMessage());
        }
        return true;
    }

    /** Ends the visitor's own scene. */
    public synchronized void stop(Stage stage) {
        Run run = current;
        if (run != null && run.visitor().equals(stage.buyer().buyerId())) {
            clear(stage.controls());
        }
    }

    /** Ends every fault, and so the scene that depends on them. */
    public synchronized void clear(Controls controls) {
        current = null;
        controls.reset();
    }

    private static Run begin(Title title, Stage stage) {
        Scene scene = switch (title) {
            case CROSSING -> new Crossing(stage);
            case ENTRANCES -> new Entrances(stage);
            case ROUND_TRIP -> new RoundTrip(stage);
            case STORE_RACE -> new StoreRace(stage);
        };
        return new Run(stage.buyer().buyerId(), title, scene, List.of(), null);
    }
}
