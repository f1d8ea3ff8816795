/** The commands that make the templates and hand them to the CDK CLI. */
@NullMarked
package dev.hanbeon.deployment.cdk;

import org.jspecify.annotations.NullMarked;
