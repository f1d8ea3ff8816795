package dev.hanbeon.bench.start;

import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.api.client.AWSLambda;
import dev.hanbeon.bench.rig.ScratchFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The confirm function's jar and the bare handler, each unpacked into a folder as Lambda would unpack it. */
final class TaskRoots implements AutoCloseable {
    /** Beside each root. */
    static final String RUNTIME_LIBRARY = "runtime.so";

    /** The SDK and what it cannot run without, less the list of the interceptors that other libraries add. */
    private static final Pattern SDK = Pattern.compile(
            "(software/amazon/(awssdk/(?!global/handlers)|eventstream/)|org/(slf4j|reactivestreams)/|META-INF/services/software.amazon.awssdk).*");

    private final ScratchFolder folder = ScratchFolder.create();

    /** Left to itself the runtime client unpacks its library to one fixed path, where two JVMs crash each other. */
    TaskRoots() throws IOException {
        String processor = System.getProperty("os.arch").equals("aarch64") ? "aarch_64" : "x86_64";
        write(
                requireNonNull(
                        AWSLambda.class.getResourceAsStream("/jni/libaws-lambda-jni.linux-" + processor + ".so")),
                folder.path().resolve(RUNTIME_LIBRARY));
    }

    Path unpack(Path jar) throws IOException {
        return unpack(jar, "hanbeon", name -> true);
    }

    Path unpackBare(Path jar) throws IOException {
        Path root = unpack(jar, "bare", SDK.asMatchPredicate());
        String handler = BareHandler.class.getName().replace('.', '/') + ".class";
        write(requireNonNull(BareHandler.class.getResourceAsStream("/" + handler)), root.resolve(handler));
        return root;
    }

    private Path unpack(Path jar, String name, Predicate<String> wanted) throws IOException {
        Path root = folder.path().resolve(name);
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(zip.getPath(""))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                if (wanted.test(entry.toString())) {
                    write(Files.newInputStream(entry), root.resolve(entry.toString()));
                }
            }
        }
        return root;
    }

    private static void write(InputStream content, Path file) throws IOException {
        try (content) {
            Files.createDirectories(file.getParent());
            Files.copy(content, file);
        }
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
