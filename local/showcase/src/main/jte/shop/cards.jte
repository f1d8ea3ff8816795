@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.PaymentWindow
@import java.util.List
@param Frame frame
@param List<PaymentWindow.TestCard> cards
@param boolean firstIsChosen
!{var words = frame.words();}
<fieldset>
  <legend class="muted">${words.get(cards.size() == 1 ? "window.chosen" : "window.card")}</legend>
  @for(var card : cards)
    !{var offered = card.isOffered(frame.takesDeposits());}
    <label class="choice">
      <input type="radio" name="card" value="${card.name()}" checked="${firstIsChosen && card.equals(cards.get(0))}" disabled="${!offered}">
      <span><strong>${words.get("card." + card.name())}</strong><br><span class="muted">${words.get("card." + card.name() + (offered ? ".more" : ".off"))}</span></span>
    </label>
  @endfor
</fieldset>
