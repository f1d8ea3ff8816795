@import dev.hanbeon.backoffice.console.view.Link
@import java.util.List
@param List<Link> links
@param String style = "row"
@if(!links.isEmpty())
<div class="${style}">
  @for(Link link : links)
    <a class="${link.style()}" href="${link.href()}" aria-current="${link.style().equals("current") ? "true" : null}">${link.text()}</a>
  @endfor
</div>
@endif
