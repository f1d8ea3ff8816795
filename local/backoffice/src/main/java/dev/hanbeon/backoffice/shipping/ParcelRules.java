package dev.hanbeon.backoffice.shipping;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.sheets.SheetCell;
import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.backoffice.shipping.CarrierSheet.Entry;
import dev.hanbeon.backoffice.shipping.ParcelStep.Effect;
import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.api.order.ParcelView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides what one order's rows do, from the parcels that it has. Where that is unclear, it refuses. */
final class ParcelRules {
    /** @param units by line, or none for all that is left */
    private record Box(Entry first, Map<Integer, Integer> units, Map<Integer, Integer> shippedBefore) {}

    private final ShippingState order;
    private final CarrierHeader header;
    private final boolean corrects;
    private final ShipmentImporter.Plan plan;
    private final Map<String, Box> boxes = new LinkedHashMap<>();

    /** By folded tracking number. One row of a parcel is enough to name it. */
    private final Map<String, String> carriers = new HashMap<>();

    /** What the steps so far leave to ship. */
    private final Map<Integer, Integer> left;

    /** The order's parcels whose numbers the file lacks. A new number may be meant to replace one of theirs. */
    private final List<ParcelView> unnamed;

    ParcelRules(ShippingState order, CarrierHeader header, boolean corrects, ShipmentImporter.Plan plan) {
        this.order = order;
        this.header = header;
        this.corrects = corrects;
        this.plan = plan;
        left = new TreeMap<>(order.left());
        unnamed = new ArrayList<>(order.parcels());
    }

    /** Adds the order's steps, flaws and remarks to the plan. */
    void decide(List<Entry> entries) {
        int flawsBefore = plan.flaws().size();
        entries.forEach(this::pack);
        if (plan.flaws().size() > flawsBefore) {
            return;
        }
        boxes.values()
                .forEach(box ->
                        unnamed.removeAll(order.parcelsNumbered(box.first().trackingNumber())));
        boxes.values().forEach(this::decide);
        if (!left.isEmpty() && !left.equals(order.left())) {
            int units = left.values().stream().mapToInt(Integer::intValue).sum();
            plan.remarks()
                    .add(header.flaw(
                            entries.get(0).number(),
                            SheetColumn.QUANTITY,
                            Wording.of("parcel.leavesUnits", order.orderId(), units)));
        }
    }

    private void pack(Entry entry) {
        Box box = boxes.computeIfAbsent(
                TrackingNumbers.folded(entry.trackingNumber()),
                number -> new Box(entry, new TreeMap<>(), new TreeMap<>()));
        String carrier = entry.carrier().isEmpty()
                ? null
                : carriers.putIfAbsent(TrackingNumbers.folded(entry.trackingNumber()), entry.carrier());
        if (carrier != null && !SheetCell.key(carrier).equals(SheetCell.key(entry.carrier()))) {
            refuse(entry, SheetColumn.CARRIER, "parcel.twoCarriers", carrier);
        }
        if (entry.line() == null && entry.sku() == null) {
            return;
        }
        List<Integer> lines = IntStream.range(0, order.skus().size())
                .filter(line ->
                        entry.line() == null ? order.skus().get(line).equals(entry.sku()) : entry.line() == line)
                .boxed()
                .toList();
        if (lines.size() != 1) {
            String item = entry.line() == null
                    ? String.valueOf(entry.sku())
                    : entry.line().toString();
            refuse(
                    entry,
                    entry.line() == null ? SheetColumn.SKU : SheetColumn.LINE,
                    lines.isEmpty() ? "parcel.noSuchLine" : "parcel.skuTwice",
                    item);
            return;
        }
        int line = lines.get(0);
        box.units().merge(line, requireNonNullElse(entry.quantity(), allOf(line, entry)), Integer::sum);
        if (entry.shippedBefore() != null) {
            box.shippedBefore().put(line, entry.shippedBefore());
        }
    }

    /** What a row without a quantity means: the units that its number already has, or else the rest of the line. */
    private int allOf(int line, Entry entry) {
        return ShippingState.unitsIn(order.parcelsNumbered(entry.trackingNumber()))
                .getOrDefault(line, order.left().getOrDefault(line, 1));
    }

    private void decide(Box box) {
        Entry entry = box.first();
        List<ParcelView> own = order.parcelsNumbered(entry.trackingNumber());
        if (!own.isEmpty()) {
            again(box, own);
            return;
        }
        List<ParcelView> alike = unnamed.stream()
                .filter(parcel -> box.units().isEmpty()
                        ? left.isEmpty()
                        : ShippingState.unitsIn(List.of(parcel)).equals(box.units()))
                .toList();
        ParcelView replaced = alike.size() == 1 ? alike.get(0) : null;
        boolean canBeNew = fits(box.units()) && !isOutdated(box);
        boolean seenBefore = order.imported().contains(TrackingNumbers.folded(entry.trackingNumber()));
        // A sheet that was exported after a parcel had left is not about that parcel.
        boolean isNew =
                canBeNew && !seenBefore && (!corrects || !box.shippedBefore().isEmpty());
        if (replaced != null && !isNew && (corrects || (replaced.trackingNumber() == null && !seenBefore))) {
            unnamed.remove(replaced);
            add(entry, Effect.CORRECTED, null, replaced.shipmentId());
        } else if (seenBefore) {
            add(entry, Effect.SUPERSEDED, null, "");
        } else if (replaced != null && !canBeNew) {
            refuse(
                    entry,
                    SheetColumn.TRACKING_NUMBER,
                    "parcel.shippedAs",
                    entry.trackingNumber(),
                    String.valueOf(replaced.trackingNumber()));
        } else if (box.units().isEmpty()
                && boxes.values().stream().anyMatch(other -> !other.equals(box) && isUnsent(other))) {
            refuse(entry, SheetColumn.TRACKING_NUMBER, "parcel.unknownContents", order.orderId());
        } else if (fits(box.units()) && isOutdated(box)) {
            refuse(entry, SheetColumn.SHIPPED_BEFORE, "parcel.outdated", order.orderId());
        } else {
            send(entry, box.units());
        }
    }

    /** The order has this number. Rows that were blank the last time may have joined it. */
    private void again(Box box, List<ParcelView> own) {
        Entry entry = box.first();
        Map<Integer, Integer> more = new TreeMap<>(box.units());
        ShippingState.unitsIn(own)
                .forEach((line, sent) ->
                        more.computeIfPresent(line, (same, units) -> units > sent ? units - sent : null));
        String carrier = carrierOf(entry);
        ParcelView other = own.stream()
                .filter(parcel -> carrier != null
                        && !SheetCell.key(Objects.toString(parcel.carrier(), ""))
                                .equals(SheetCell.key(carrier)))
                .findFirst()
                .orElse(null);
        if (!more.isEmpty()) {
            send(entry, more);
        } else if (other != null && (corrects || other.carrier() == null)) {
            add(entry, Effect.CORRECTED, null, other.shipmentId());
        } else {
            add(entry, Effect.DONE_BEFORE, null, "");
            if (other != null) {
                plan.remarks()
                        .add(header.flaw(
                                entry.number(),
                                SheetColumn.CARRIER,
                                Wording.of("parcel.otherCarrier", String.valueOf(other.carrier()))));
            }
        }
    }

    private void send(Entry entry, Map<Integer, Integer> units) {
        Wording obstacle = order.obstacle();
        if (obstacle != null) {
            refuse(entry, header.orderColumns().get(0), "parcel.cannotShip", order.orderId(), obstacle);
        } else if (order.left().isEmpty()) {
            refuse(entry, SheetColumn.TRACKING_NUMBER, "parcel.nothingLeft", order.orderId());
        } else if (!fits(units)) {
            refuse(entry, SheetColumn.QUANTITY, "parcel.tooMany", order.orderId());
        } else {
            Map<Integer, Integer> sent = units.isEmpty() ? Map.copyOf(left) : units;
            sent.forEach((line, quantity) ->
                    left.computeIfPresent(line, (same, had) -> had > quantity ? had - quantity : null));
            List<LineUnits> items = units.entrySet().stream()
                    .map(line -> new LineUnits(line.getKey(), line.getValue()))
                    .toList();
            add(
                    entry,
                    Effect.SHIPPED,
                    items.isEmpty() ? null : items,
                    ParcelStep.keyOf(order, entry.trackingNumber(), 0));
        }
    }

    private boolean fits(Map<Integer, Integer> units) {
        return !left.isEmpty()
                && units.entrySet().stream().allMatch(line -> line.getValue() <= left.getOrDefault(line.getKey(), 0));
    }

    /** Whether units of these lines have left since the sheet was exported, under a number that it lacks. */
    private boolean isOutdated(Box box) {
        Map<Integer, Integer> elsewhere = ShippingState.unitsIn(unnamed);
        return box.shippedBefore().entrySet().stream()
                .anyMatch(line -> elsewhere.getOrDefault(line.getKey(), 0) > line.getValue());
    }

    private boolean isUnsent(Box box) {
        String number = box.first().trackingNumber();
        return order.parcelsNumbered(number).isEmpty() && !order.imported().contains(TrackingNumbers.folded(number));
    }

    private @Nullable String carrierOf(Entry entry) {
        return carriers.get(TrackingNumbers.folded(entry.trackingNumber()));
    }

    private void add(Entry entry, Effect effect, @Nullable List<LineUnits> items, String target) {
        plan.steps()
                .add(new ParcelStep(
                        entry.number(),
                        order.orderId(),
                        carrierOf(entry),
                        entry.trackingNumber(),
                        effect,
                        items,
                        target));
    }

    private void refuse(Entry entry, SheetColumn column, String messageKey, Object... arguments) {
        plan.flaws().add(header.flaw(entry.number(), column, Wording.of(messageKey, arguments)));
    }
}
