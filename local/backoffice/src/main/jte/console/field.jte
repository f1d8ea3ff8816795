@import dev.hanbeon.backoffice.console.forms.*
@import dev.hanbeon.backoffice.console.view.*
@param Visit visit
@param FormSheet sheet
@param Field field
!{String name = field.name(); String value = sheet.valueOf(field); String mistake = sheet.mistakes.get(name);}
<div class="field">
  @if(!field.value().isEmpty())<input type="hidden" name="was-${name}" value="${field.value()}">@endif
  @if(field.kind() == Field.Kind.CHOICE)
    <fieldset aria-describedby="${name}-notes">
      <legend>${field.label()}</legend>
      @for(String option : field.options())
        <label><input type="radio" name="${name}" value="${option}" checked="${option.equals(value)}" required="${field.required()}"> ${visit.say("choice." + name + "." + option)}</label>
      @endfor
    </fieldset>
  @elseif(field.kind() == Field.Kind.CHECK)
    <label><input type="checkbox" name="${name}" value="true" checked="${value.equals("true")}"> ${field.label()}</label>
  @else
    !{String type = switch (field.kind()) { case UNITS -> "number"; case DATE -> "date"; case TIME, SIGHTING -> "datetime-local"; default -> "text"; };}
    !{boolean units = field.kind() == Field.Kind.UNITS;}
    <label for="${name}">${field.label()}@if(!field.required()) <small class="muted">${visit.say("optional")}</small>@endif</label>
    <div class="row">
      <input id="${name}" name="${name}" type="${type}" value="${value}" required="${field.required()}" autofocus="${sheet.focuses(field)}"
             class="${field.kind() == Field.Kind.TEXT ? "wide" : ""}" inputmode="${field.kind() == Field.Kind.WON ? "numeric" : null}"
             step="${type.equals("datetime-local") ? "1" : null}" min="${units ? "0" : null}" max="${units ? String.valueOf(field.most()) : null}"
             aria-invalid="${mistake == null ? null : "true"}" aria-describedby="${name}-notes">
      @if(field.kind() == Field.Kind.SIGHTING)<button type="button" data-now-into="${name}">${visit.say("now")}</button>@endif
    </div>
  @endif
  <div id="${name}-notes">
    @if(mistake != null)<p class="mistake" role="alert">${mistake}</p>@endif
    @if(!field.hint().isEmpty())<small class="muted">${field.hint()}</small>@endif
  </div>
</div>
