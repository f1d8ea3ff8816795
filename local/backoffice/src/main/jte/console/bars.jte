@import dev.hanbeon.backoffice.console.view.*
@param Visit visit
@param Bars bars
!{int top = 18; int height = 150; int count = bars.pairs().size();}
<div class="bars">
  <div class="axis"><span>${visit.won(bars.ceiling())}</span><span>${visit.won(bars.ceiling() / 2)}</span></div>
  <svg width="100%" height="${top + height + 20}" role="img" aria-label="${bars.description()}">
    @for(int half = 0; half <= 2; half++)
      <line x1="0" x2="100%" y1="${top + height - half * height / 2}" y2="${top + height - half * height / 2}"></line>
    @endfor
    @for(int at = 0; at < count; at++)
      !{Bars.Pair pair = bars.pairs().get(at); int charged = bars.height(pair.charged(), height); int refunded = bars.height(pair.refunded(), height);}
      <svg x="${at * 100f / count}%" width="${100f / count}%">
        <title>${pair.title()}</title>
        <rect class="charged" x="10%" width="46%" y="${top + height - charged}" height="${charged}" rx="1"></rect>
        <rect class="refunded" x="60%" width="30%" y="${top + height - refunded}" height="${refunded}" rx="1"></rect>
        @if(!pair.tick().isEmpty())<text y="${top + height + 16}">${pair.tick()}</text>@endif
      </svg>
    @endfor
  </svg>
</div>
