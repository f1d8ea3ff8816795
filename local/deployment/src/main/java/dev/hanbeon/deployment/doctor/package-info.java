/** Checks an account before a deploy, and only reads. */
@NullMarked
package dev.hanbeon.deployment.doctor;

import org.jspecify.annotations.NullMarked;
