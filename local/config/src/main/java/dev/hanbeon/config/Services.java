package dev.hanbeon.config;

import dev.hanbeon.inventory.InventoryService;
import dev.hanbeon.notification.NotificationService;
import dev.hanbeon.ops.OpsService;
import dev.hanbeon.order.OrderService;
import dev.hanbeon.payment.PaymentService;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.wallet.WalletService;
import java.util.List;
import java.util.stream.Stream;

/** The one list of what is deployed. A new service needs a line here, and a dependency in this module's pom. */
public final class Services {
    private static final List<Service> CHECKOUT = List.of(
            OrderService.DECLARATION,
            InventoryService.DECLARATION,
            PaymentService.DECLARATION,
            NotificationService.DECLARATION,
            OpsService.DECLARATION);

    private Services() {}

    /** The wallet is deployed only if the config names its secret. */
    public static List<Service> of(Config config) {
        return config.walletSecret() == null
                ? CHECKOUT
                : Stream.concat(CHECKOUT.stream(), Stream.of(WalletService.DECLARATION))
                        .toList();
    }
}
