package dev.hanbeon.backoffice.console.view;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Memory with a bound. */
public final class Recent {
    private Recent() {}

    /** A map for several threads that forgets its oldest key once it is over the size. */
    public static <K, V> Map<K, V> map(int size) {
        return Collections.synchronizedMap(new LinkedHashMap<>() {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > size;
            }
        });
    }
}
