@import dev.hanbeon.backoffice.console.transfers.TransferPage
@import dev.hanbeon.backoffice.console.transfers.TransferPage.Control
@import dev.hanbeon.backoffice.console.view.*
@param Visit visit
@param TransferPage sheet
@template.console.frame(visit = visit, page = sheet.page, content = @`
  @template.console.links(links = sheet.page.filters, style = "row filters")
  @if(!sheet.buttonKey.isEmpty())
    <form class="card transfer ${sheet.takesFile() ? "stack" : "row"}" method="post" autocomplete="off" enctype="${sheet.takesFile() ? "multipart/form-data" : null}">
      @for(TransferPage.Input input : sheet.inputs)
        !{String name = input.name(); String key = "sheets." + name; Control control = input.control();}
        @if(control == Control.HIDDEN)
          <input type="hidden" name="${name}" value="${input.value()}">
        @else
          <div class="field">
            @if(control == Control.CHECK)
              <label><input type="checkbox" name="${name}" value="true"> ${visit.say(key)}</label>
            @else
              <label for="${name}">${visit.say(key)}@if(control == Control.OPTIONAL_TEXT) <small class="muted">${visit.say("optional")}</small>@endif</label>
              <div class="row">
                @if(control == Control.CHOICE)
                  <select id="${name}" name="${name}">
                    @for(String option : input.options())<option value="${option}">${visit.say(key + "." + option)}</option>@endfor
                  </select>
                @elseif(control == Control.FILE)
                  <input id="${name}" name="${name}" type="file" required>
                @else
                  <input id="${name}" name="${name}" value="${input.value()}" maxlength="100" required="${control == Control.TEXT}">
                @endif
              </div>
            @endif
            @if(visit.words().has(key + ".hint"))<div><small class="muted">${visit.say(key + ".hint")}</small></div>@endif
          </div>
        @endif
      @endfor
      <div class="row"><button class="primary" id="send"><span class="spinner" hidden></span>${visit.say(sheet.buttonKey)}</button></div>
    </form>
  @endif
  @for(Panel panel : sheet.page.main)@template.console.panel(visit = visit, panel = panel)@endfor
`)
