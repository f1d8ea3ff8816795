package dev.hanbeon.platform.store;

/** One action of a commit. Each is conditional on the version read, where {@link #ABSENT} means no row. */
public sealed interface Write {
    long ABSENT = 0;

    Key key();

    long expectedVersion();

    record Put(Row row, long expectedVersion) implements Write {
        @Override
        public Key key() {
            return row.key();
        }
    }

    /** Fails the commit if a row that it does not write has changed. */
    record Check(Key key, long expectedVersion) implements Write {}

    /** Removes a row that was read. Only an erasure does this, to a row whose key names the buyer. */
    record Delete(Key key, long expectedVersion) implements Write {}
}
