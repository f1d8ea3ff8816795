package dev.hanbeon.simulate.plants;

/** A defect of the points wallet. */
interface WalletPlant extends Plant {
    @Override
    default boolean isInWallet() {
        return true;
    }
}
