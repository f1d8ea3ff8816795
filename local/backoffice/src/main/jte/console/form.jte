@import dev.hanbeon.backoffice.console.forms.*
@import dev.hanbeon.backoffice.console.view.*
@param Visit visit
@param FormSheet sheet
!{Form form = sheet.form;}
@template.console.frame(visit = visit, page = sheet.page, content = @`
  <div class="split asking">
    <aside class="stack">
      @for(Panel panel : form.about)@template.console.panel(visit = visit, panel = panel)@endfor
    </aside>
    <form id="answers" class="card stack" method="post" autocomplete="off" data-now="${visit.now().toEpochMilli()}">
      <input type="hidden" name="key" value="${sheet.key}">
      <input type="hidden" name="shown" value="${form.basisDigest()}">
      <input type="hidden" name="confirmed" value="${sheet.confirmed}">
      @if(!form.amount.isEmpty())
        <p class="amount"><span class="muted">${visit.say(form.amountLabel)}</span><strong>${form.amount}</strong></p>
      @endif
      @for(Field field : form.fields)@template.console.field(visit = visit, sheet = sheet, field = field)@endfor
      <div class="row">
        <button class="${form.dangerous ? "danger" : "primary"}" id="send" disabled="${!form.possible}">
          <span class="spinner" hidden></span>${visit.say("do." + sheet.action + ".send")}
          <output data-pattern="${visit.words().won(0)}">${form.amount}</output>
        </button>
        <a class="button" href="${form.back}">${visit.say("back")}</a>
      </div>
    </form>
  </div>
`)
