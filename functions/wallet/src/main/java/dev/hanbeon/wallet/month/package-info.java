/**
 * What the shop owes in points, month by month. The commit that shows an entry in the lots also inserts a {@link
 * dev.hanbeon.wallet.month.PointsSlip}, and the sweep moves the slips into the months' rows. So no two members ever
 * write one row, and each entry is counted once.
 */
@NullMarked
package dev.hanbeon.wallet.month;

import org.jspecify.annotations.NullMarked;
