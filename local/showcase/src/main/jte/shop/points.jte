@import dev.hanbeon.contracts.api.wallet.WalletView
@import dev.hanbeon.showcase.shop.Rewards
@import dev.hanbeon.web.Words
@param Words words
@param WalletView wallet
<div class="points">
  <label class="field">${words.get("points.use")}
    <input id="use-points" type="number" min="0" inputmode="numeric" placeholder="0" aria-describedby="balance">
  </label>
  <button form="reward">${words.get("points.get", Rewards.GIFT)}</button>
</div>
<p id="balance" class="muted hint" data-balance="${wallet.balance()}" data-live>
  ${words.get("points.balance", wallet.balance())}
  @if(wallet.held() > 0)${words.get("points.held", wallet.held())}@endif
  @if(wallet.purchased() > 0)${words.get("points.purchased", wallet.purchased())}@endif
  @if(wallet.nextExpiry() != null && wallet.rewarded() > 0)${words.get("points.nextExpiry", words.time(wallet.nextExpiry()).substring(0, 16))}@endif
</p>
