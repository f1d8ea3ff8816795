@import dev.hanbeon.contracts.api.payment.VirtualAccountView
@import dev.hanbeon.showcase.shop.BankNames
@import dev.hanbeon.web.Words
@param Words words
@param VirtualAccountView account
@param long amount
<dl id="virtual-account" class="account">
  <div><dt>${words.get("account.bank")}</dt><dd>${BankNames.of(words, account.bankCode())}</dd></div>
  <div><dt>${words.get("account.number")}</dt><dd class="mono">${account.accountNumber()}</dd></div>
  <div><dt>${words.get("deposit.amount")}</dt><dd>${words.won(amount)}</dd></div>
  <div><dt>${words.get("deposit.dueAt")}</dt><dd>${words.time(account.dueAt()).substring(0, 16)} KST</dd></div>
</dl>
