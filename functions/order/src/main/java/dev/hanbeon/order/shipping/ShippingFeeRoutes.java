package dev.hanbeon.order.shipping;

import dev.hanbeon.contracts.api.order.ShippingRequest;
import dev.hanbeon.order.pricing.Limits;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.ExpectedVersion;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import java.util.Objects;

/** The operators' side of the shipping fee. */
public final class ShippingFeeRoutes {
    private ShippingFeeRoutes() {}

    public static Response put(Ports ports, Request request) {
        ShippingRequest asked = request.body(body -> new ShippingRequest(
                body.integer("fee", 0, Limits.MAX_WON),
                body.optionalInteger("freeFrom", 0, Limits.MAX_WON),
                ExpectedVersion.read(body)));
        return Response.ok(ports.transact(tx -> {
            ShippingFee before = ShippingFee.read(tx);
            boolean unchanged = before.version() > 0
                    && before.fee() == asked.fee()
                    && Objects.equals(before.freeFrom(), asked.freeFrom());
            long version = ExpectedVersion.next(asked.expectedVersion(), before.version(), unchanged);
            ShippingFee after = new ShippingFee(asked.fee(), asked.freeFrom(), version, Audit.of(request, tx.now()));
            tx.put(after);
            return after.view();
        }));
    }

    public static Response show(Ports ports, Request request) {
        return Response.ok(ports.transact(ShippingFee::read).view());
    }
}
