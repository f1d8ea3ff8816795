@import dev.hanbeon.backoffice.console.view.*
@import dev.hanbeon.contracts.api.payment.MoneyTotalsView.Hour
@import dev.hanbeon.web.Words
@param Visit visit
@param Chart chart
!{Words words = visit.words(); Hour total = chart.total(); int top = 18; int height = 150;}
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
    <svg width="100%" height="${top + height + 20}" role="img" aria-label="${visit.say("chart.description")}">
      @for(int half = 0; half <= 2; half++)
        <line x1="0" x2="100%" y1="${top + height - half * height / 2}" y2="${top + height - half * height / 2}"></line>
      @endfor
      @for(int at = 0; at < 24; at++)
        !{Hour hour = chart.day().hours().get(at); int charged = chart.barHeight(hour.charged(), height); int refunded = chart.barHeight(hour.refunded(), height);}
        <svg x="${at * 100f / 24}%" width="${100f / 24}%">
          <title>${visit.say("chart.hour", at, words.won(hour.charged()), words.won(hour.refunded()))}</title>
          <rect class="charged" x="10%" width="46%" y="${top + height - charged}" height="${charged}" rx="1"></rect>
          <rect class="refunded" x="60%" width="30%" y="${top + height - refunded}" height="${refunded}" rx="1"></rect>
          @if(at % 3 == 0)<text y="${top + height + 16}">${visit.say("chart.tick", at)}</text>@endif
        </svg>
      @endfor
      @for(int half = 1; half <= 2; half++)
        <text y="${top + height - half * height / 2 - 5}">${words.won(chart.ceiling() / 2 * half)}</text>
      @endfor
    </svg>
  @endif
</div>
