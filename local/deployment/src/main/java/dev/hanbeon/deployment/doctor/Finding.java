package dev.hanbeon.deployment.doctor;

/** The result of one of the doctor's checks. Unless all is well, its text says what to do. */
record Finding(Verdict verdict, String text) {
    enum Verdict {
        OK,
        WARN,
        FAIL,
        SKIP
    }

    static Finding ok(String text) {
        return new Finding(Verdict.OK, text);
    }

    static Finding warn(String text) {
        return new Finding(Verdict.WARN, text);
    }

    static Finding fail(String text) {
        return new Finding(Verdict.FAIL, text);
    }
}
