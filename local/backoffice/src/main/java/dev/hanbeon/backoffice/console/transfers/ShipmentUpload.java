package dev.hanbeon.backoffice.console.transfers;

import dev.hanbeon.backoffice.console.transfers.TransferPage.Control;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.sheets.SheetFile;
import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.backoffice.shipping.CarrierSheet;
import dev.hanbeon.backoffice.shipping.ParcelStep;
import dev.hanbeon.backoffice.shipping.ParcelStep.Effect;
import dev.hanbeon.backoffice.shipping.ShipmentImporter;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.HanbeonClient;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Takes a sheet of tracking numbers, as {@code shipments import} does. */
public final class ShipmentUpload {
    private record Checked(ShipmentImporter importer, ShipmentImporter.Plan plan) implements JobResult.Preview {
        @Override
        public void drawOn(TransferPage sheet, Visit visit) {
            if (plan.flaws().isEmpty()) {
                Uploads.showRows(sheet.page, visit, plan.remarks(), remark -> Uploads.flawRow(visit, remark));
                show(sheet.page, visit, plan.steps(), plan.waitingRows(), false);
            } else {
                Uploads.showFlaws(sheet.page, visit, plan.flaws());
            }
        }

        @Override
        public boolean canApply() {
            return plan.flaws().isEmpty();
        }

        @Override
        public JobResult apply(String actor, Consumer<Wording> progress) {
            List<ParcelStep> done = importer.apply(plan.steps(), actor, progress);
            return (sheet, visit) -> show(sheet.page, visit, done, plan.waitingRows(), true);
        }
    }

    private ShipmentUpload() {}

    public static TransferPage ask(Visit visit) {
        return Uploads.form(
                visit,
                SheetJobs.Subject.SHIPMENTS,
                sheet -> sheet.asking("carrier", Control.OPTIONAL_TEXT).asking("correct", Control.CHECK));
    }

    public static TransferPage check(Visit visit, SheetJobs jobs) {
        Supplier<SheetFile> file = Uploads.file(visit);
        String carrier = TransferPage.line(visit, "carrier");
        boolean corrects = !TransferPage.answer(visit, "correct").isEmpty();
        Set<String> ignored = Uploads.ignored(visit);
        HanbeonClient admin = visit.admin();
        throw jobs.start(visit, ApiConnection.newKey(), SheetJobs.Subject.SHIPMENTS, progress -> {
            ShipmentImporter importer =
                    new ShipmentImporter(admin, CarrierSheet.read(file.get(), carrier, ignored), corrects);
            return new Checked(importer, importer.plan(progress));
        });
    }

    private static void show(ConsolePage page, Visit visit, List<ParcelStep> steps, int waitingRows, boolean applied) {
        Function<Effect, Long> count = effect -> ParcelStep.count(steps, effect);
        page.notices.add(Uploads.summary(
                visit,
                applied,
                visit.say(
                        "sheets.parcels",
                        count.apply(Effect.SHIPPED),
                        count.apply(Effect.CORRECTED),
                        count.apply(Effect.DONE_BEFORE) + count.apply(Effect.SUPERSEDED),
                        waitingRows)));
        if (count.apply(Effect.REFUSED) > 0) {
            page.notices.add(new Notice("bad", visit.say("sheets.refused", count.apply(Effect.REFUSED))));
        }
        List<ParcelStep> refusedFirst = steps.stream()
                .sorted(Comparator.comparing(step -> step.effect() != Effect.REFUSED))
                .toList();
        Uploads.showRows(
                page,
                visit,
                refusedFirst,
                step -> new ViewRow(visit)
                        .text("sheetLine", Long.toString(step.line()))
                        .order(step.orderId())
                        .text("carrier", step.carrier())
                        .id("trackingNumber", step.trackingNumber())
                        .text("sheetEffect", visit.say("sheets.effect." + step.effect())));
    }
}
