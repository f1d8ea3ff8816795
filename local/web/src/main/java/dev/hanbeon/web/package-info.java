/** What every page has in common: templates, headers, languages and a stylesheet. */
@NullMarked
package dev.hanbeon.web;

import org.jspecify.annotations.NullMarked;
