package dev.hanbeon.emulator;

import dev.hanbeon.aws.sdk.AwsClients;
import dev.hanbeon.simulators.moto.Moto;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;

/**
 * A running stand-in for AWS.
 *
 * @param stop ends it, if it was started here
 */
record Emulator(URI url, Runnable stop) implements AutoCloseable {
    static final String REGION = "ap-northeast-2";

    private static final int CONNECT_MILLIS = 2000;
    private static final int HTTP_PORT = 80;

    /** One that somebody else runs, and that outlives this process. */
    static Emulator at(URI url) {
        try (Socket probe = new Socket()) {
            probe.connect(
                    new InetSocketAddress(url.getHost(), url.getPort() < 0 ? HTTP_PORT : url.getPort()),
                    CONNECT_MILLIS);
            return new Emulator(url, () -> {});
        } catch (IOException e) {
            throw new EmulatorException("No emulator answers at " + url + ". Start it first, or use --aws moto.", e);
        }
    }

    static Emulator moto(Installation checkout) {
        try {
            Moto moto = Moto.start(checkout.motoPython(), checkout.home().resolve("local/moto/launch.py"));
            return new Emulator(moto.url(), moto::close);
        } catch (IOException e) {
            throw new EmulatorException(String.valueOf(e.getMessage()), e);
        }
    }

    /** Static dummy credentials, so that real ones never travel there. */
    AwsClients clients() {
        return AwsClients.forEmulator(url, REGION);
    }

    @Override
    public void close() {
        stop.run();
    }
}
