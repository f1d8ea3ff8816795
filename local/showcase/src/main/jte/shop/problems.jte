@import dev.hanbeon.web.Words
@import java.util.List
@param Words words
@param List<String> codes
<div role="alert" class="problems">
  @for(String code : codes)
    <p class="notice bad" data-code="${code}" hidden>${words.get("basket." + code)} <strong></strong></p>
  @endfor
</div>
