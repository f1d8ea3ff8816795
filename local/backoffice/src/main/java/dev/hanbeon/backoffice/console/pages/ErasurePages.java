package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.order.ErasureStatus;
import dev.hanbeon.contracts.api.order.ErasureView;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.contracts.json.Enums;

/** Removals of buyers' personal data, and how far each has come. */
public final class ErasurePages {

    public static final String LIST = "/console/erasures";

    private ErasurePages() {}

    public static ConsolePage list(Visit visit) {
        ConsolePage page = new ConsolePage(visit, MenuItem.ORDERS, visit.say("erasures.title"));
        page.subtitle = visit.say("erasures.about");
        ErasureStatus status = page.filterByStatus("filter.all", Enums.known(ErasureStatus.class));
        return page.withList(visit.admin().erasures().list(status), ErasurePages::row, "empty.erasures");
    }

    public static ConsolePage show(Visit visit) {
        ErasureView erasure = visit.admin().erasures().get(visit.id("erasureId"));
        ConsolePage page = new ConsolePage(visit, MenuItem.ORDERS, visit.say("erasure.title"));
        page.badge = Badge.of(visit, erasure.status().name());
        page.live = erasure.status() == ErasureStatus.IN_PROGRESS;
        if (erasure.status() != ErasureStatus.UNRECOGNIZED) {
            page.subtitle = visit.say("erasure." + erasure.status());
        }
        if (!erasure.underWay().isEmpty()) {
            page.with(
                    "erasure.underWay",
                    Panel.table(visit, erasure.underWay(), ErasurePages::underWay, "empty.erasures"));
        }
        String anonymousId = erasure.status() == ErasureStatus.REFUSED ? null : erasure.anonymousId();
        return page.with(Panel.facts(row(visit, erasure)
                .id("anonymousId", anonymousId)
                .linking(Address.BUYER, anonymousId)
                .text("awaiting", String.join(", ", erasure.awaiting()))
                .time("nextAt", erasure.nextAt())));
    }

    private static ViewRow row(Visit visit, ErasureView erasure) {
        return new ViewRow(visit)
                .id("erasureId", erasure.erasureId())
                .linking(Address.ERASURE, erasure.erasureId())
                .status(erasure.status())
                .text("buyerId", erasure.buyerId())
                .linking(Address.BUYER, erasure.buyerId())
                .number("ordersErased", erasure.ordersErased())
                .audit(erasure.requestedBy())
                .time("erasureRequestedAt", erasure.requestedBy().at())
                .time("erasureEndedAt", erasure.endedAt());
    }

    private static ViewRow underWay(Visit visit, UnderWay underWay) {
        return new ViewRow(visit)
                .text("underWay", visit.say("underWay." + underWay.kind()))
                .order(underWay.orderId())
                .id("purchaseId", underWay.purchaseId())
                .linking(Address.PURCHASE, underWay.purchaseId())
                .number("points", underWay.points())
                .time("underWayUntil", underWay.until());
    }
}
