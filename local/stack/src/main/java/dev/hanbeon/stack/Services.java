package dev.hanbeon.stack;

import dev.hanbeon.inventory.InventoryService;
import dev.hanbeon.notification.NotificationService;
import dev.hanbeon.ops.OpsService;
import dev.hanbeon.order.OrderService;
import dev.hanbeon.payment.PaymentService;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.wallet.WalletService;
import java.util.List;
import java.util.stream.Stream;

/** What a local run deploys. */
public final class Services {
    /** The checkout, which every deployment has. */
    public static final List<Service> ALL = List.of(
            OrderService.DECLARATION,
            InventoryService.DECLARATION,
            PaymentService.DECLARATION,
            NotificationService.DECLARATION,
            OpsService.DECLARATION);

    /** The checkout and the optional wallet, as {@code ./hanbeon up} runs them. */
    public static final List<Service> WITH_WALLET =
            Stream.concat(ALL.stream(), Stream.of(WalletService.DECLARATION)).toList();

    private Services() {}
}
