package dev.hanbeon.showcase.shop;

import dev.hanbeon.showcase.shop.faults.Controls;
import dev.hanbeon.showcase.shop.scenes.Director;
import dev.hanbeon.showcase.shop.scenes.Stage;
import java.util.Arrays;
import java.util.Map;

/** The guided scenes. The visitor is their buyer, so a scene's order shows in the shop too. */
record ScenePages(Pages pages, Director director) {
    void list(ShopVisit visit) {
        stage(visit);
        pages.render(visit, "scenes", Map.of());
    }

    void show(ShopVisit visit) {
        Director.Title title = title(visit);
        Director.Progress progress = director.progress(title, stage(visit));
        pages.render(visit, "scene", Map.of("title", title, "progress", progress), progress.orderId());
    }

    void play(ShopVisit visit) {
        int step = (int) visit.number("step", 0, Integer.MAX_VALUE);
        if (!director.play(title(visit), step, stage(visit))) {
            throw new Refused(409, "sceneTaken");
        }
    }

    void stop(ShopVisit visit) {
        director.stop(stage(visit));
    }

    private Stage stage(ShopVisit visit) {
        Controls controls = pages.requireControls();
        if (!controls.reachMessages()) {
            throw new Refused(409, "notEmbedded");
        }
        return new Stage(visit.buyer(), pages.admin(), controls);
    }

    private static Director.Title title(ShopVisit visit) {
        return Arrays.stream(Director.Title.values())
                .filter(title -> title.slug().equals(visit.http().pathParam("scene")))
                .findFirst()
                .orElseThrow(Refused::notFound);
    }
}
