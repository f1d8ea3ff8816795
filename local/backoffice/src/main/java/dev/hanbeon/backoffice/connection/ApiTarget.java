package dev.hanbeon.backoffice.connection;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.HanbeonClient;
import java.net.URI;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;

/**
 * The API that a command acts on.
 *
 * @param region null for the local stack
 * @param outputs what deploy saved about this very API, or an empty object
 */
public record ApiTarget(URI url, @Nullable String region, JsonNode outputs) {
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127\\.0\\.0\\.1|\\[::1]");
    private static final Pattern GATEWAY = Pattern.compile(".+\\.execute-api\\.([a-z0-9-]+)\\.amazonaws\\.com(\\.cn)?");

    public static ApiTarget of(String address, @Nullable String givenRegion, JsonNode outputs) {
        URI url = parse(address);
        String host = url.getHost().toLowerCase(Locale.ROOT);
        if (LOOPBACK.matcher(host).matches()) {
            return new ApiTarget(url, null, outputs);
        }
        if (!url.getScheme().equals("https")) {
            throw new ApiException(
                    address + " must start with https://, or a signed request could be read and replayed.");
        }
        Matcher gateway = GATEWAY.matcher(host);
        String region = gateway.matches() ? gateway.group(1) : givenRegion;
        if (region == null) {
            throw new ApiException(address + " does not show its AWS region. Give --region.");
        }
        return new ApiTarget(url, region, outputs);
    }

    public HanbeonClient client() {
        return region == null
                ? HanbeonClient.local(url)
                : HanbeonClient.signed(
                        url, region, DefaultCredentialsProvider.builder().build());
    }

    private static URI parse(String address) {
        try {
            URI url = URI.create(address);
            if (address.matches("https?://[^?#@]+") && url.getHost() != null && url.getPort() <= 65_535) {
                return url;
            }
        } catch (IllegalArgumentException e) {
            // Refused below, like every other address that is not an API's.
        }
        throw new ApiException(
                address + " is not an API's URL, such as http://127.0.0.1:8080 or the one that deploy printed.");
    }
}
