/**
 * The operators' commands, a file for each subject. Each extends {@code OperatorCommand}: a list through
 * {@code ListCommand}, and a write that asks first through {@code DecisionCommand}.
 */
@NullMarked
package dev.hanbeon.backoffice.cli;

import org.jspecify.annotations.NullMarked;
