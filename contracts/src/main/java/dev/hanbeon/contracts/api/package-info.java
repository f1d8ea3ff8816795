/**
 * The bodies of the HTTP API, in a package for each service: a {@code Request} goes in, and a {@code View} comes out.
 * The OpenAPI files describe each field. An enum's {@code UNRECOGNIZED} stands for a value from a newer deployment.
 */
@NullMarked
package dev.hanbeon.contracts.api;

import org.jspecify.annotations.NullMarked;
