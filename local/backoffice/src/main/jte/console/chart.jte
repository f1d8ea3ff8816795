@import dev.hanbeon.backoffice.console.view.*
@import dev.hanbeon.contracts.api.payment.MoneyTotalsView.Hour
@import dev.hanbeon.web.Words
@param Visit visit
@param Chart chart
!{Words words = visit.words(); Hour total = chart.total();}
<div class="chart">
  @if(chart.day().countedUpTo() != null)
    <p class="notice info">${visit.say("chart.counting", words.time(chart.day().countedUpTo()))}</p>
  @endif
  <div class="row">@template.console.cell(cell = Badge.of(visit, chart.day().comparison().name()))<small class="muted">${visit.say("chart." + chart.day().comparison().name())}</small></div>
  <div class="totals">
    <div><span class="key charged">${visit.say("chart.charged", total.charges())}</span><strong>${words.won(total.charged())}</strong></div>
    <div><span class="key refunded">${visit.say("chart.refunded", total.refunds())}</span><strong>${words.won(total.refunded())}</strong></div>
    <div><span class="muted">${visit.say("chart.net")}</span><strong>${words.won(total.charged() - total.refunded())}</strong></div>
  </div>
  @if(total.charges() + total.refunds() == 0)
    <p class="empty">${visit.say("empty.money")}</p>
  @else
    @template.console.bars(visit = visit, bars = chart.bars(visit))
  @endif
</div>
