package dev.hanbeon.showcase.shop.scenes;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.showcase.shop.faults.Controls;
import dev.hanbeon.showcase.story.LocalBuyer;

/** What a scene plays with. */
public record Stage(LocalBuyer buyer, HanbeonClient admin, Controls controls) {}
