package dev.hanbeon.showcase.shop;

import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.showcase.shop.faults.Controls;
import dev.hanbeon.showcase.shop.faults.Switchboard;
import dev.hanbeon.showcase.shop.scenes.Director;
import dev.hanbeon.showcase.story.LocalBuyer;
import dev.hanbeon.stack.RunningStack;
import dev.hanbeon.web.Site;
import dev.hanbeon.web.StaticFiles;
import dev.hanbeon.web.Templates;
import dev.hanbeon.web.Words;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.time.InstantSource;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The routes under {@code /shop}. */
public final class SampleShop implements Site {
    private static final String COOKIE = "hanbeon-shop-buyer";
    private static final Pattern BUYER_ID = Pattern.compile("guest-[0-9a-f]{8}");

    private final Catalog catalog;
    private final Pages pages;
    private final WebhookInbox inbox;
    private final TossSdk sdk;
    private final InstantSource clock;

    /**
     * @param board the faults that the stack was started with
     * @param inbox whose endpoint the stack was started with
     * @param tossClientKey for Toss's real SDK, on a stack without the simulator; it may be empty
     */
    public SampleShop(RunningStack stack, Switchboard board, WebhookInbox inbox, String tossClientKey) {
        HanbeonClient admin = HanbeonClient.local(stack.url());
        this.catalog = new Catalog(admin);
        this.pages = new Pages(
                admin,
                stack.toss()
                        .map(toss -> new Controls(board, stack.backend(), toss))
                        .orElse(null),
                !stack.settings().depositWindow().isZero());
        this.clock = board.clock();
        this.inbox = inbox;
        this.sdk = stack.toss().isPresent() ? TossSdk.SIMULATED : new TossSdk(false, tossClientKey);
    }

    @Override
    public String prefix() {
        return "/shop";
    }

    @Override
    public void addRoutes(RoutesConfig routes) {
        BuyerPages buyer = new BuyerPages(pages, catalog, inbox, sdk);
        PaymentWindow window = new PaymentWindow(pages);
        Director director = new Director();
        ScenePages scenes = new ScenePages(pages, director);
        new StaticFiles("/shop/static", SampleShop.class).addRoutes(routes);
        routes.get("/shop", page(buyer::products));
        routes.post("/shop/shipping", page(buyer::chargeShipping));
        routes.post("/shop/rewards", action(new Rewards(pages.admin())::give));
        routes.get("/shop/orders", page(buyer::orders));
        routes.get("/shop/orders/{orderId}", page(buyer::order));
        routes.get("/shop/orders/{orderId}/widget", page(buyer::widget));
        routes.get("/shop/orders/{orderId}/success", page(buyer::confirming));
        routes.post("/shop/orders/{orderId}/cancel", action(buyer::cancel));
        routes.get("/shop/feed", page(buyer::feed));
        routes.post(WebhookInbox.PATH, inbox::receive);
        routes.get(WebhookInbox.PATH, page(visit -> pages.render(visit, "webhooks", Map.of("received", inbox.all()))));
        routes.get("/shop/toss", page(window::show));
        routes.post("/shop/toss", page(window::authenticate));
        routes.post("/shop/faults/{action}", action(new PanelActions(pages, director)::act));
        routes.get("/shop/scenes", page(scenes::list));
        routes.get("/shop/scenes/{scene}", page(scenes::show));
        routes.post("/shop/scenes/{scene}/play", action(scenes::play));
        routes.post("/shop/scenes/{scene}/stop", action(scenes::stop));
        routes.get("/shop/*", page(visit -> {
            throw Refused.notFound();
        }));
    }

    private Handler page(Consumer<ShopVisit> handler) {
        return context -> serve(
                context,
                handler,
                (words, reason) ->
                        Templates.render(context, "shop/refused.jte", Map.of("words", words, "reason", reason)));
    }

    /** For a form that {@code live.js} posts: no reply but a refusal's words. */
    private Handler action(Consumer<ShopVisit> handler) {
        return context -> serve(
                context.status(204),
                handler,
                (words, reason) ->
                        context.contentType("text/plain; charset=utf-8").result(reason));
    }

    private void serve(Context context, Consumer<ShopVisit> handler, BiConsumer<Words, String> refusal) {
        Words words = new Words(SampleShop.class, context);
        try {
            inbox.open();
            catalog.addSamples();
            handler.accept(
                    new ShopVisit(context, words, LocalBuyer.signIn(pages.admin(), buyerId(context)), clock.instant()));
        } catch (Refused | ApiException e) {
            Refused refused = e instanceof Refused own ? own : new Refused(502, "api", String.valueOf(e.getMessage()));
            context.status(refused.status);
            refusal.accept(words, refused.phrase.in(words));
        }
    }

    /** There is no sign-in: each browser is a buyer. */
    private static String buyerId(Context context) {
        String known = context.cookie(COOKIE);
        if (known != null && BUYER_ID.matcher(known).matches()) {
            return known;
        }
        String fresh = "guest-" + UUID.randomUUID().toString().substring(0, 8);
        context.res().addHeader("Set-Cookie", COOKIE + "=" + fresh + "; Path=/shop; HttpOnly; SameSite=Lax");
        return fresh;
    }
}
