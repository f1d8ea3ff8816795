@import dev.hanbeon.contracts.api.order.Recipient
@import dev.hanbeon.web.Words
@param Words words
@param Recipient to
<div id="recipient" class="fields">
  <label class="field">${words.get("recipient.name")}<input id="recipient-name" name="name" value="${to.name()}" maxlength="100" autocomplete="shipping name" required></label>
  <label class="field">${words.get("recipient.phone")}<input id="recipient-phone" name="phone" value="${to.phone()}" type="tel" autocomplete="shipping tel" required></label>
  <label class="field">${words.get("recipient.postalCode")}<input id="recipient-postalCode" name="postalCode" value="${to.postalCode()}" inputmode="numeric" autocomplete="shipping postal-code" required></label>
  <label class="field">${words.get("recipient.address1")}<input id="recipient-address1" name="address1" value="${to.address1()}" maxlength="200" autocomplete="shipping address-line1" required></label>
  <label class="field">${words.get("recipient.address2")}<input id="recipient-address2" name="address2" value="${to.address2()}" maxlength="200" autocomplete="shipping address-line2"></label>
  <label class="field">${words.get("recipient.note")}<input id="recipient-note" name="note" value="${to.note()}" maxlength="200" autocomplete="off"></label>
</div>
