package dev.hanbeon.backoffice.console.forms;

import java.util.Map;

/**
 * A form as it is drawn: fresh, or with what was typed and what was wrong with it.
 *
 * @param key goes with every sending of this form
 * @param typed by field; one that is absent has the value that it starts with
 * @param mistakes by field
 * @param confirmed what sending it once more agrees to; empty if no {@link Question} was put
 */
public record FormSheet(
        String action,
        Form form,
        String key,
        Map<String, String> typed,
        Map<String, String> mistakes,
        String confirmed) {

    public String valueOf(Field field) {
        return typed.getOrDefault(field.name(), field.value());
    }

    /** The field to start in: the one at fault, or else the first. */
    public boolean focuses(Field field) {
        return mistakes.isEmpty()
                ? typed.isEmpty() && field.equals(form.fields.get(0))
                : mistakes.containsKey(field.name());
    }

    FormSheet mistakenIn(String field, String message) {
        return new FormSheet(action, form, key, typed, Map.of(field, message), confirmed);
    }

    FormSheet confirming(Question question) {
        return new FormSheet(action, form, key, typed, mistakes, question.token());
    }
}
