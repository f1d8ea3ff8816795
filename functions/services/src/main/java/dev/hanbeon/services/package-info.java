@NullMarked
package dev.hanbeon.services;

import org.jspecify.annotations.NullMarked;
