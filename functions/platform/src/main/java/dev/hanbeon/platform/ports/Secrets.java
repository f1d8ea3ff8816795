package dev.hanbeon.platform.ports;

/** A provider's credentials. */
public interface Secrets {
    /** The value of the secret that a provider declares under this name. May throw {@link PortFailure}. */
    String get(String name);
}
