package dev.hanbeon.showcase.shop.scenes;

import dev.hanbeon.client.AdminClient;
import dev.hanbeon.showcase.demo.Client;
import dev.hanbeon.showcase.shop.faults.Controls;

/** What a scene plays with. */
public record Stage(String buyerId, Client buyer, AdminClient admin, Controls controls) {}
