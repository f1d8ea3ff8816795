package dev.hanbeon.backoffice.explain;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.PointsWaitView;
import dev.hanbeon.contracts.api.payment.ForeignAmount;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.terminal.Format;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The sentences of an explanation, in one language. */
public final class Phrases {
    public static final Phrases TERMINAL = new Phrases(Locale.ENGLISH, Format::won);

    private final ResourceBundle messages;
    private final LongFunction<String> won;

    public Phrases(Locale locale, LongFunction<String> won) {
        this.messages = ResourceBundle.getBundle(Phrases.class.getPackageName() + ".messages", locale);
        this.won = won;
    }

    /** A part that is absent is left blank. */
    String say(String key, @Nullable Object... parts) {
        Object[] texts =
                Arrays.stream(parts).map(part -> Objects.toString(part, "")).toArray();
        return MessageFormat.format(messages.getString(key), texts);
    }

    String money(@Nullable Long amount, @Nullable ForeignAmount foreign) {
        return foreign == null ? won(amount) : Format.foreign(foreign);
    }

    String won(@Nullable Long amount) {
        return won.apply(requireNonNullElse(amount, 0L));
    }

    String points(@Nullable Long points) {
        return say("points", Format.number(requireNonNullElse(points, 0L)));
    }

    /** It leaves out points that are 0, and won that are 0 beside points. */
    public String wonAndPoints(@Nullable Long amount, @Nullable Long points) {
        if (points == null || points == 0) {
            return won(amount);
        }
        return amount == null || amount == 0 ? points(points) : say("wonAndPoints", won(amount), points(points));
    }

    public String askedOfWallet(PointsWaitView wait) {
        if (wait.returned() > 0) {
            return say("wait.giveBackPoints", points(wait.returned()));
        }
        return switch (wait.step()) {
            case HOLD -> say("wait.holdPoints", points(wait.points()));
            case SPEND -> say("wait.spendPoints", points(wait.points()));
            case RELEASE -> say("wait.releasePoints", points(wait.points()));
            case UNRECOGNIZED -> say("wait.service", words(AdminOrderView.Service.WALLET));
        };
    }

    /** A status or an origin, which stays as the API spells it in a language that has no name for it. */
    String name(String kind, Enum<?> value) {
        String key = kind + "." + value;
        return messages.containsKey(key) ? messages.getString(key) : value.name();
    }

    /** A code that has no translation is read as English words. */
    String words(@Nullable Enum<?> value) {
        String code = value == null ? "" : Enums.spelling(value);
        return messages.containsKey("code." + code)
                ? messages.getString("code." + code)
                : code.toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
