package dev.hanbeon.local.shop.scenes;

import dev.hanbeon.local.admin.AdminClient;
import dev.hanbeon.local.demo.Client;
import dev.hanbeon.local.shop.faults.Controls;

/** What a scene plays with. */
public record Stage(String buyerId, Client buyer, AdminClient admin, Controls controls) {}
