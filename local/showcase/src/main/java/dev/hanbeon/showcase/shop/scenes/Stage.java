package dev.hanbeon.showcase.shop.scenes;

import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.showcase.demo.Client;
import dev.hanbeon.showcase.shop.faults.Controls;

/** What a scene plays with. */
public record Stage(String buyerId, Client buyer, ApiConnection admin, Controls controls) {}
