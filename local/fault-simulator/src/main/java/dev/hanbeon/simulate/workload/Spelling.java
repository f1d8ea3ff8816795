package dev.hanbeon.simulate.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.simulate.engine.Dice;
import java.net.URLEncoder;
import java.text.Normalizer;

/** Hangul comes composed from most keyboards, and decomposed from a Mac's file names. */
final class Spelling {
    private Spelling() {}

    static String any(String name, Dice dice) {
        return Normalizer.normalize(name, dice.chance(0.3) ? Normalizer.Form.NFD : Normalizer.Form.NFC);
    }

    static String inPath(String name, Dice dice) {
        return URLEncoder.encode(any(name, dice), UTF_8);
    }
}
